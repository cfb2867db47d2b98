package League::Reports;

# The website reads these with --tsv, and goes by the position of each column.

use strict;
use warnings;
use League::Accounts;
use League::Discipline;
use League::Fixtures;
use League::Scorers;
use League::Table;

sub _matches {
    my ($season, $code) = @_;
    return defined $code ? $season->matches_of($code) : $season->matches;
}

sub table {
    my ($season, $day) = @_;
    my @keys = qw(place code name played won drawn lost for against points form);
    return [ '#', qw(Code Team P W D L F A Pts Form) ],
        map { [ @$_{@keys} ] } League::Table::rows($season, $day);
}

sub fixtures {
    my ($season, $code) = @_;
    my @rows = [qw(Match Date Home Away Competition Ground Note)];
    for my $match (League::Fixtures::outstanding(_matches($season, $code))) {
        my $note   = $match->{status} eq 'open' ? '' : $match->{status};
        my $ground = $season->ground_of($match)->{name};
        push @rows, [ @$match{qw(number date home away competition)}, $ground, $note ];
    }
    return @rows;
}

sub results {
    my ($season, $code) = @_;
    my @rows = [qw(Match Date Home Away Competition Score Note)];
    for my $match (grep { $_->{score} } _matches($season, $code)) {
        my $note  = $match->{status} eq 'walkover' ? 'walkover' : '';
        my $score = join '-', @{ $match->{score} };
        push @rows, [ @$match{qw(number date home away competition)}, $score, $note ];
    }
    return @rows;
}

sub scorers {
    my ($season) = @_;
    return [qw(Team Shirt Goals)], map { [ @$_{qw(team shirt goals)} ] } League::Scorers::rows($season);
}

sub bans {
    my ($season) = @_;
    return [qw(Team Shirt Matches)],
        map { [ @$_{qw(team shirt left)} ] } League::Discipline::banned($season);
}

sub accounts {
    my ($season) = @_;
    my @rows = [qw(Team Fee Fines Paid Owed)];
    for my $row (League::Accounts::rows($season)) {
        push @rows, [ $row->{team}, map { sprintf '%.2f', $_ / 100 } @$row{qw(fee fines paid owed)} ];
    }
    return @rows;
}

1;
