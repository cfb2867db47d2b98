package League::Withdrawals;

# withdrawals.txt has a line for each team that has left. No result is ever erased for it: what a
# withdrawal means is worked out whenever the season is loaded.

use strict;
use warnings;
use League::File qw(append_record);
use League::Refusal qw(refuse);

my $RATIFIED       = INTENT["ratified"];
my $EARLIER_TABLES = INTENT["earlier_tables"];
my $SCORERS        = INTENT["scorers"];
my $CARDS          = INTENT["cards"];
my $CUP            = INTENT["cup"];

sub withdraw {
    my ($season, $code, $day) = @_;
    my @matches = $season->matches_of($code);
    refuse("$code has withdrawn already.") if $season->{withdrawals}{$code};
    my ($later) = grep { $_->{status} eq 'played' && $_->{date} gt $day } @matches;
    refuse("$code played on $later->{date}, after that day.") if $later;
    return append_record($season->path('withdrawals'), $day, $code, $season->setting('ratified'));
}

sub _award {
    my ($season, $match, $withdrawal) = @_;
    @$match{qw(status conceded_by date)} = ('walkover', @$withdrawal{qw(team date)});
    $match->{score} = $season->walkover_score($match);
    return;
}

sub apply {
    my ($season) = @_;
    $season->{withdrawals} = {};
    for my $withdrawal ($season->records(withdrawals => qw(date team ratified))) {
        my $code = $withdrawal->{team};
        $season->{withdrawals}{$code} = $withdrawal;
        for my $match (grep { !$_->{score} && !$_->{called_off_by} } $season->matches_of($code)) {
            my $is_cup = $match->{competition} eq 'cup';
            next if $is_cup && $CUP eq 'still_played';
            @$match{qw(status called_off_by)} = ('off', $code);
            _award($season, $match, $withdrawal) if $is_cup && $CUP eq 'walkover';
        }
    }
    return;
}

# Whether a team is struck out of the table of a day, or of today's.
sub is_struck {
    my ($season, $code, $day) = @_;
    my $withdrawal = $season->{withdrawals}{$code} or return 0;
    return !defined $day || $day ge $withdrawal->{date} || $EARLIER_TABLES eq 'struck_too';
}

sub _is_struck_match {
    my ($season, $match, $day) = @_;
    return 0 if $match->{competition} ne 'league';
    my @struck = grep { is_struck($season, $_, $day) } @$match{qw(home away)};
    return scalar @struck if $RATIFIED ne 'stand';

    # What counts is how far the results were ratified when the team left.
    return scalar grep { $match->{date} gt($season->{withdrawals}{$_}{ratified} // '') } @struck;
}

sub is_in_table {
    return !_is_struck_match(@_);
}

sub goal_counts {
    my ($season, $match, $goal) = @_;
    return 1 if $SCORERS eq 'all_stay';
    return !is_struck($season, $goal->{team}) if $SCORERS eq 'opponents_keep';
    return !_is_struck_match($season, $match);
}

sub cards_count {
    return $CARDS ne 'wiped' || !_is_struck_match(@_);
}

sub serves_bans {
    return $CARDS eq 'stand' || !_is_struck_match(@_);
}

1;
