package League::Results;

# Recording what became of a match.

use strict;
use warnings;
use League::Log;
use League::Refusal qw(refuse);

sub _changeable {
    my ($season, $number) = @_;
    my $match = $season->match($number);
    refuse("The result of match $number is ratified, and final.") if $season->is_ratified($match);
    return $match;
}

sub _require_side {
    my ($match, $team) = @_;
    return if $team eq $match->{home} || $team eq $match->{away};
    return refuse("$team is not in match $match->{number}.");
}

sub _event {
    my ($match, $text) = @_;
    my ($kind, $team, $shirt) = $text =~ /^(goal|yellow|red):(\w+):(\d+)\z/
        or refuse("Cannot read $text. Write it like goal:COB:9 or yellow:COB:4.");
    _require_side($match, $team);
    return { kind => $kind, team => $team, shirt => $shirt };
}

sub record {
    my ($season, $number, $score, @texts) = @_;
    my $match = _changeable($season, $number);
    my %goals;
    @goals{ @$match{qw(home away)} } = $score =~ /^(\d+)-(\d+)\z/
        or refuse("$score is not a score. Write it like 2-1.");
    my @events = map { _event($match, $_) } @texts;
    for my $team (sort keys %goals) {
        my $named = grep { $_->{kind} eq 'goal' && $_->{team} eq $team } @events;
        refuse("$team has more scorers than goals.") if $named > $goals{$team};
    }
    return League::Log::add($season, $match, $score, @events);
}

sub concede {
    my ($season, $number, $team) = @_;
    my $match = _changeable($season, $number);
    _require_side($match, $team);
    return League::Log::add($season, $match, "conceded by $team");
}

# $status is postponed or abandoned.
sub call_off {
    my ($season, $number, $status) = @_;
    return League::Log::add($season, _changeable($season, $number), $status);
}

sub ratify {
    my ($season, $day) = @_;
    refuse('Results are ratified beyond that day already.') if $day lt $season->setting('ratified');
    my @missing = grep { $_->{status} eq 'open' && $_->{date} le $day } $season->matches;
    refuse("Nothing is recorded for match $missing[0]{number}.") if @missing;
    return $season->set(ratified => $day);
}

1;
