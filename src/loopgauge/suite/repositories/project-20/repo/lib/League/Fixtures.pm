package League::Fixtures;

# When matches are played.

use strict;
use warnings;
use League::Date qw(add_days days_apart weekday);
use League::File qw(append_record change_line);
use League::Log;
use League::Refusal qw(refuse);

my $REST = 3;    # the fewest days from one of a team's matches to its next

sub outstanding {
    return grep { !$_->{score} } @_;
}

sub _lists {
    my ($days, $day) = @_;
    return grep { $_ eq $day } split ' ', $days // '';
}

sub _clash {
    my ($season, $match, $day) = @_;
    my $ground = $season->ground_of($match);
    my %ours   = map { $_ => 1 } @$match{qw(home away)};
    for my $other ($season->matches) {
        next if $other->{number} == $match->{number};
        next unless $other->{status} eq 'open' || $other->{status} eq 'played';
        return "match $other->{number} is at $ground->{name}"
            if $other->{date} eq $day && $season->ground_of($other) == $ground;
        my ($busy) = grep { $ours{$_} } @$other{qw(home away)};
        return "$busy plays on $other->{date}" if $busy && days_apart($other->{date}, $day) < $REST;
    }
    return;
}

# Why a match cannot be played on a day, or nothing if it can.
sub obstacle {
    my ($season, $match, $day) = @_;
    my ($ground, $weekday) = ($season->ground_of($match), weekday($day));
    return 'the season is over'                   if $day gt $season->setting('last_day');
    return 'there is no play that day'            if _lists($season->setting('no_play'), $day);
    return "$ground->{name} is booked"            if _lists($ground->{booked}, $day);
    return 'we play on Saturdays and Wednesdays'  if $weekday ne 'Sat' && $weekday ne 'Wed';
    return "$ground->{name} has no floodlights"   if $weekday eq 'Wed' && $ground->{lights} ne 'yes';
    return 'that day is ratified'                 if $day le $season->setting('ratified');
    return _clash($season, $match, $day);
}

sub move {
    my ($season, $number, $day) = @_;
    my $match = $season->match($number);
    refuse("Match $number is not still to be played.") unless outstanding($match);
    my $obstacle = obstacle($season, $match, $day);
    refuse("Match $number cannot be on $day: $obstacle.") if $obstacle;

    my $line = join ' | ', $number, $day, @$match{qw(home away competition)};
    change_line($season->path('fixtures'), qr/^$number\s*\|/, $line);
    League::Log::add($season, $match, 'rearranged') if $match->{status} ne 'open';
    @$match{qw(date status)} = ($day, 'open');
    return;
}

# Everybody meets everybody at home and away. Returns the rounds, each a list of pairs.
sub _rounds {
    my @codes = @_;
    push @codes, undef if @codes % 2;
    my @first_half;
    for my $round (1 .. $#codes) {
        my @pairs = map { [ @codes[ $_, $#codes - $_ ] ] } 0 .. @codes / 2 - 1;
        @pairs = map { [ reverse @$_ ] } @pairs if $round % 2 == 0;
        push @first_half, [ grep { defined $_->[0] && defined $_->[1] } @pairs ];
        splice @codes, 1, 0, pop @codes;
    }
    return @first_half, map { [ map { [ reverse @$_ ] } @$_ ] } @first_half;
}

# The league matches of a new season: a round a week, and a match that cannot be then, later.
sub draw {
    my ($season, $saturday) = @_;
    refuse('This season has its fixtures.') if $season->matches;
    refuse("$saturday is not a Saturday.")  if weekday($saturday) ne 'Sat';
    my $number = 0;
    for my $round (_rounds(map { $_->{code} } $season->teams)) {
        for my $pair (@$round) {
            my $match = { number => ++$number, date => $saturday, status => 'open' };
            @$match{qw(home away competition)} = (@$pair, 'league');
            while (obstacle($season, $match, $match->{date})) {
                $match->{date} = add_days($match->{date}, 7);
                refuse('The season is too short.') if $match->{date} gt $season->setting('last_day');
            }
            $season->{matches}{$number} = $match;
        }
        $saturday = add_days($saturday, 7);
    }
    append_record($season->path('fixtures'), @$_{qw(number date home away competition)})
        for $season->matches;
    return $number;
}

1;
