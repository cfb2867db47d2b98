package League::Output;

use strict;
use warnings;
use List::Util qw(max);

# A report is a list of rows, the first of which has the headings.

sub tsv {
    return join '', map { join("\t", @$_) . "\n" } @_;
}

sub columns {
    my @rows = @_;
    return "Nothing.\n" if @rows == 1;
    my @formats;
    for my $column (0 .. $#{ $rows[0] }) {
        my @cells   = map  { $_->[$column] } @rows;
        my $is_text = grep { !/^-?[\d.]+\z/ } @cells[ 1 .. $#cells ];
        push @formats, '%' . ($is_text ? '-' : '') . max(map {length} @cells) . 's';
    }
    my $format = join '  ', @formats;
    return join '', map { (sprintf($format, @$_) =~ s/\s+\z//r) . "\n" } @rows;
}

1;
