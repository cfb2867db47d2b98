package League::Season;

# One season, as it is in its folder.

use strict;
use warnings;
use League::File qw(read_lines read_records change_line);
use League::Log;
use League::Refusal qw(refuse);

my %DEFAULTS = (
    win           => 3,
    draw          => 1,
    walkover      => '3-0',
    entry_fee     => 0,
    yellow_fine   => 0,
    red_fine      => 0,
    walkover_fine => 0,
    no_play       => '',
    ratified      => '',
    closed        => 'no',
);

sub load {
    my ($class, $data, $name) = @_;
    ($name) = read_lines("$data/current.txt") unless defined $name;
    refuse("There is no season $name.") unless -d "$data/$name";
    my $self = bless { name => $name, folder => "$data/$name" }, $class;

    my %given = map { split /\s*=\s*/, $_, 2 } read_lines($self->path('season'));
    $self->{settings} = { %DEFAULTS, %given };
    $self->{teams}    = { map { $_->{code} => $_ } $self->records(teams => qw(code name ground)) };
    $self->{grounds} =
        { map { $_->{code} => $_ } $self->records(grounds => qw(code name lights booked)) };
    $self->{deductions} = [ $self->records(deductions => qw(date team points reason)) ];
    $self->{payments}   = [ $self->records(payments   => qw(date team pence)) ];
    $self->_load_matches;
    return $self;
}

# A match's status is open, postponed, abandoned, played or walkover. The last two have a score.
sub _load_matches {
    my ($self) = @_;
    my $known = -e $self->path('results') ? League::Log::load($self->path('results')) : {};
    $self->{matches} = {};
    for my $fixture ($self->records(fixtures => qw(number date home away competition))) {
        my $entry = $known->{ $fixture->{number} } // { status => 'open', goals => [], cards => [] };
        my $match = { %$fixture, %$entry };
        $self->team($_) for @$match{qw(home away)};
        $match->{competition} ||= 'league';
        $match->{score} = $self->walkover_score($match) if $match->{status} eq 'walkover';
        $self->{matches}{ $match->{number} } = $match;
    }
    return;
}

sub walkover_score {
    my ($self, $match) = @_;
    my @goals = split /-/, $self->setting('walkover');
    return [ $match->{conceded_by} eq $match->{home} ? reverse @goals : @goals ];
}

sub path {
    my ($self, $file) = @_;
    return "$self->{folder}/$file.txt";
}

# A season need not have a file for which it has no use.
sub records {
    my ($self, $file, @fields) = @_;
    return -e $self->path($file) ? read_records($self->path($file), @fields) : ();
}

sub setting {
    my ($self, $key) = @_;
    return $self->{settings}{$key} // refuse("season.txt has no $key.");
}

sub set {
    my ($self, $key, $value) = @_;
    $self->{settings}{$key} = $value;
    return change_line($self->path('season'), qr/^\Q$key\E\s*=/, "$key = $value");
}

sub teams {
    my ($self) = @_;
    return map { $self->{teams}{$_} } sort keys %{ $self->{teams} };
}

sub team {
    my ($self, $code) = @_;
    return $self->{teams}{$code} // refuse("There is no team $code.");
}

sub ground_of {
    my ($self, $match) = @_;
    my $code = $self->team($match->{home})->{ground};
    return $self->{grounds}{$code} // refuse("There is no ground $code.");
}

# In the order in which they are played.
sub matches {
    my ($self) = @_;
    my @matches = sort { $a->{date} cmp $b->{date} || $a->{number} <=> $b->{number} }
        values %{ $self->{matches} };
    return @matches;
}

sub matches_of {
    my ($self, $code) = @_;
    $self->team($code);
    return grep { $_->{home} eq $code || $_->{away} eq $code } $self->matches;
}

sub match {
    my ($self, $number) = @_;
    return $self->{matches}{$number} // refuse("There is no match $number.");
}

sub is_ratified {
    my ($self, $match) = @_;
    return $match->{score} && $match->{date} le $self->setting('ratified');
}

1;
