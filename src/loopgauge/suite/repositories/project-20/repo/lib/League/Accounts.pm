package League::Accounts;

# What the clubs owe the league, in pence.

use strict;
use warnings;
use League::File qw(append_record);
use League::Refusal qw(refuse);

sub _fines {
    my ($season, $code) = @_;
    my $pence = 0;
    for my $match ($season->matches_of($code)) {
        if ($match->{status} eq 'played') {
            my @cards = grep { $_->{team} eq $code } @{ $match->{cards} };
            $pence += $season->setting("$_->{kind}_fine") for @cards;
        }
        elsif ($match->{status} eq 'walkover' && $match->{conceded_by} eq $code) {
            $pence += $season->setting('walkover_fine');
        }
    }
    return $pence;
}

sub rows {
    my ($season) = @_;
    my @rows;
    for my $code (map { $_->{code} } $season->teams) {
        my $row = { team => $code, fee => $season->setting('entry_fee'), paid => 0 };
        $row->{fines} = _fines($season, $code);
        $row->{paid} += $_->{pence} for grep { $_->{team} eq $code } @{ $season->{payments} };
        $row->{owed} = $row->{fee} + $row->{fines} - $row->{paid};
        push @rows, $row;
    }
    return @rows;
}

sub pay {
    my ($season, $code, $pounds, $day) = @_;
    $season->team($code);
    my ($whole, $pence) = $pounds =~ /^(\d+)(?:\.(\d\d))?\z/
        or refuse("$pounds is not a sum of money. Write it like 12.50.");
    return append_record($season->path('payments'), $day, $code, $whole * 100 + ($pence // 0));
}

1;
