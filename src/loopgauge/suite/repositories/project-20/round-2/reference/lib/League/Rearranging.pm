package League::Rearranging;

# New days for the matches that were called off.

use strict;
use warnings;
use League::Date qw(add_days weekday);
use League::Fixtures;

my $MIDWEEK    = INTENT["midweek"];
my $FIRST_PICK = INTENT["first_pick"];
my $ABANDONED  = INTENT["abandoned"];

sub _waiting {
    my ($season) = @_;
    my %waits   = (postponed => 1, abandoned => $ABANDONED eq 'replayed');
    my @matches = grep { $waits{ $_->{status} } } $season->matches;
    return @matches if $FIRST_PICK eq 'oldest';
    my @cup    = grep { $_->{competition} eq 'cup' } @matches;
    my @league = grep { $_->{competition} ne 'cup' } @matches;
    return @cup, @league;
}

sub _free_day {
    my ($season, $match, $from) = @_;
    my $wednesday;
    for (my $day = $from; $day le $season->setting('last_day'); $day = add_days($day, 1)) {
        next if $day eq $match->{date};    # rule 4: it is played on another day
        next if League::Fixtures::obstacle($season, $match, $day);
        return $day if weekday($day) eq 'Sat' || $MIDWEEK eq 'wednesdays';
        $wednesday //= $day;
    }
    return $MIDWEEK eq 'last_resort' ? $wednesday : undef;
}

# Returns a line about each match.
sub rearrange {
    my ($season, $from) = @_;
    my @lines;
    for my $match (_waiting($season)) {
        my $day = _free_day($season, $match, $from);
        League::Fixtures::move($season, $match->{number}, $day) if $day;
        push @lines, "$match->{number} $match->{home} v $match->{away}: " . ($day // 'no day is free');
    }
    return @lines;
}

1;
