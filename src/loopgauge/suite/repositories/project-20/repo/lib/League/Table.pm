package League::Table;

use strict;
use warnings;

sub _empty_row {
    my ($team) = @_;
    my %row = map { $_ => 0 } qw(played won drawn lost for against points);
    return { %row, code => $team->{code}, name => $team->{name}, form => '' };
}

sub _credit {
    my ($season, $row, $for, $against) = @_;
    my $outcome = $for > $against ? 'won' : $for == $against ? 'drawn' : 'lost';
    $row->{$_}++ for 'played', $outcome;
    $row->{for}     += $for;
    $row->{against} += $against;
    $row->{points}  += $season->setting('win')  if $outcome eq 'won';
    $row->{points}  += $season->setting('draw') if $outcome eq 'drawn';
    $row->{form} = substr $row->{form} . uc substr($outcome, 0, 1), -5;
    return;
}

sub _tally {
    my ($season, $teams, $matches) = @_;
    my %rows = map { $_->{code} => _empty_row($_) } @$teams;
    for my $match (@$matches) {
        _credit($season, $rows{ $match->{home} }, @{ $match->{score} });
        _credit($season, $rows{ $match->{away} }, reverse @{ $match->{score} });
    }
    return \%rows;
}

# Gives each row the points that it took from the teams that are level with it.
sub _between_level_teams {
    my ($season, $rows, $matches) = @_;
    my %level;
    push @{ $level{ $_->{points} } }, $_ for values %$rows;
    for my $group (values %level) {
        my %in    = map  { $_->{code} => 1 } @$group;
        my @among = grep { $in{ $_->{home} } && $in{ $_->{away} } } @$matches;
        my $small = _tally($season, $group, \@among);
        $_->{between} = $small->{ $_->{code} }{points} for @$group;
    }
    return;
}

# The rows, top first. With a day, as they were that evening.
sub rows {
    my ($season, $day) = @_;
    $day //= '9999-12-31';
    my @matches = grep { $_->{score} && $_->{competition} eq 'league' && $_->{date} le $day }
        $season->matches;
    my $rows = _tally($season, [ $season->teams ], \@matches);
    for my $deduction (grep { $_->{date} le $day } @{ $season->{deductions} }) {
        $rows->{ $deduction->{team} }{points} -= $deduction->{points};
    }
    _between_level_teams($season, $rows, \@matches);
    my @rows = sort {
               $b->{points} <=> $a->{points}
            || $b->{between} <=> $a->{between}
            || $b->{for} - $b->{against} <=> $a->{for} - $a->{against}
            || $b->{for} <=> $a->{for}
            || $a->{name} cmp $b->{name}
    } values %$rows;
    $rows[$_]{place} = $_ + 1 for 0 .. $#rows;
    return @rows;
}

1;
