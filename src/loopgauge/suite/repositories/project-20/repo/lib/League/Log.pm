package League::Log;

# results.txt. An entry is a line about a match, and under it, indented, its goals and cards.

use strict;
use warnings;
use League::File qw(read_lines append_lines);
use League::Refusal qw(refuse);

my %LIST_OF = (goal => 'goals', yellow => 'cards', red => 'cards');

sub _outcome {
    my ($text) = @_;
    return (played => [ $1, $2 ], undef) if $text =~ /^(\d+)\s*[-:]\s*(\d+)\z/;
    return (walkover => undef, $1) if $text =~ /^conceded by (\w+)\z/;
    return (open => undef, undef) if $text eq 'rearranged';
    return ($text, undef, undef) if $text eq 'postponed' || $text eq 'abandoned';
    return refuse("results.txt: cannot read '$text'.");
}

# What is known of each match, by its number.
sub load {
    my ($path) = @_;
    my (%known, $entry);
    for my $line (read_lines($path)) {
        if (my ($number, $text) = $line =~ /^(\d+)\s+(.+)/) {
            $entry = $known{$number} //= { goals => [], cards => [] };
            @$entry{qw(status score conceded_by)} = _outcome($text);
        }
        elsif ($entry && $line =~ /^\s+(goal|yellow|red) (\w+) (\d+)\z/) {
            push @{ $entry->{ $LIST_OF{$1} } }, { kind => $1, team => $2, shirt => $3 };
        }
        else {
            refuse("results.txt: cannot read '$line'.");
        }
    }
    return \%known;
}

sub add {
    my ($season, $match, $text, @events) = @_;
    my @under = map {"  $_->{kind} $_->{team} $_->{shirt}"} @events;
    return append_lines($season->path('results'), "$match->{number} $text", @under);
}

1;
