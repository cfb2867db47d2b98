package League::Scorers;

use strict;
use warnings;

# Everybody who has scored in the league or the cup, the highest first.
sub rows {
    my ($season) = @_;
    my %players;
    for my $match (grep { $_->{status} eq 'played' } $season->matches) {
        for my $goal (@{ $match->{goals} }) {
            my $player = $players{"$goal->{team} $goal->{shirt}"} //= { %$goal, goals => 0 };
            $player->{goals}++;
        }
    }
    my @rows = sort {
        $b->{goals} <=> $a->{goals} || $a->{team} cmp $b->{team} || $a->{shirt} <=> $b->{shirt}
    } values %players;
    return @rows;
}

1;
