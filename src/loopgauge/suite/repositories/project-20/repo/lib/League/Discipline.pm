package League::Discipline;

use strict;
use warnings;

my $YELLOWS_FOR_A_BAN = 3;
my $MATCHES_FOR_A_RED = 2;

sub _book {
    my ($player, $card) = @_;
    if ($card->{kind} eq 'red') {
        $player->{left} += $MATCHES_FOR_A_RED;
    }
    elsif (++$player->{yellows} % $YELLOWS_FOR_A_BAN == 0) {
        $player->{left}++;
    }
    return;
}

# A team's players who have had a card, each with the matches `left` of any ban.
sub _record_of {
    my ($season, $code) = @_;
    my %players;
    for my $match (grep { $_->{status} eq 'played' } $season->matches_of($code)) {
        $_->{left}-- for grep { $_->{left} } values %players;
        for my $card (grep { $_->{team} eq $code } @{ $match->{cards} }) {
            my $shirt = $card->{shirt};
            $players{$shirt} //= { team => $code, shirt => $shirt, yellows => 0, left => 0 };
            _book($players{$shirt}, $card);
        }
    }
    return map { $players{$_} } sort { $a <=> $b } keys %players;
}

sub banned {
    my ($season) = @_;
    return grep { $_->{left} } map { _record_of($season, $_->{code}) } $season->teams;
}

1;
