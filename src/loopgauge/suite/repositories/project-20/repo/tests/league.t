use strict;
use warnings;
use File::Temp qw(tempdir);
use Test::More;
use League::CLI;

my $data;

sub put {
    my ($path, @lines) = @_;
    open my $out, '>', "$data/$path.txt" or die $!;
    print {$out} map {"$_\n"} @lines;
    return close $out;
}

sub new_season {
    $data = tempdir(CLEANUP => 1);
    mkdir "$data/s";
    put('current',   's');
    put('s/season',  'last_day = 2025-04-26', 'yellow_fine = 500', 'walkover_fine = 2000');
    put('s/teams',   'A | Ants | rec', 'B | Bees | rec', 'C | Cats | park', 'D | Dogs | lane');
    put('s/grounds', 'rec | Rec | no', 'park | Park | yes', 'lane | Lane | no | 2024-10-05');
    put('s/fixtures', @_) if @_;
    return;
}

sub three_weeks {
    return new_season(
        '1 | 2024-09-07 | A | B',
        '2 | 2024-09-07 | C | D',
        '3 | 2024-09-14 | A | C',
        '4 | 2024-09-14 | D | B',
        '5 | 2024-09-21 | A | D | cup',
    );
}

# The rows that a command prints, without their headings, or why it was refused.
sub league {
    my ($line, @columns) = @_;
    my $text = eval { League::CLI::run(split(' ', $line), '--tsv', '--data', $data) };
    return ref $@ ? $@->{message} : die $@ unless defined $text;
    my (undef, @rows) = map { [ split /\t/, $_, -1 ] } split /\n/, $text;
    return join ', ', map { join ' ', @$_[@columns] } @rows;
}

three_weeks();
league($_) for 'result 1 1-0', 'result 2 2-2', 'result 3 0-1', 'result 4 0-5', 'result 5 0-9';
is league('table', 1, 9), 'C 4, A 3, B 3, D 1', 'level teams go by their own match; no cup ties';
is league('table --on 2024-09-07', 1, 9), 'A 3, C 1, D 1, B 0', 'the table of an earlier day';
league('deduct C 2 2024-09-30 Ringer');
is league('table', 1, 9), 'A 3, B 3, C 2, D 1', 'a deduction';

three_weeks();
league($_) for 'result 1 1-0', 'result 1 1-3', 'concede 2 C';
is league('results', 0, 5), '1 1-3, 2 0-3', 'a correction, and a walkover';
is league('accounts', 0, 4), 'A 0.00, B 0.00, C 20.00, D 0.00', 'a walkover is fined';
like league('ratify 2024-09-14'), qr/match 3/, 'nothing is ratified with a result missing';
league('ratify 2024-09-07');
like league('result 1 4-0'), qr/final/, 'a ratified result is final';

three_weeks();
league('result 1 2-1 goal:A:9 goal:A:9 goal:B:7 red:A:4');
is league('scorers', 0, 1, 2), 'A 9 2, B 7 1', 'scorers';
like league('result 2 0-0 goal:C:9'), qr/more scorers/, 'a scorer needs a goal';
league('concede 3 C');
is league('bans', 0, 1, 2), 'A 4 2', 'a walkover serves no ban';
league('result 5 0-0');
is league('bans', 0, 1, 2), 'A 4 1', 'a cup tie does';

three_weeks();
league('postpone 4');
like league('move 4 2024-09-21'), qr/D plays/,     'a team plays once a day';
like league('move 4 2024-10-05'), qr/booked/,      'a ground may be booked';
like league('move 4 2024-10-02'), qr/floodlights/, 'Wednesdays need floodlights';
league('move 4 2024-09-28');
is league('fixtures B', 0, 1, 6), '1 2024-09-07 , 4 2024-09-28 ', 'a match that was moved is on again';

new_season();
league('draw 2024-09-07');
my %pairs = map { $_ => 1 } split /, /, league('fixtures', 2, 3);
is scalar keys %pairs, 12, 'everybody meets everybody twice';
like league('close'), qr/still to be played/, 'a season closes only when it is over';
put('s/season', 'closed = yes');
like league('result 1 1-0'), qr/closed/, 'a closed season is not changed';

done_testing;
