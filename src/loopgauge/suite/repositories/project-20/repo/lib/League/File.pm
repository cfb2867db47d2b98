package League::File;

# The text files of a season. Blank lines and lines that start with # are for people.

use strict;
use warnings;
use Exporter 'import';
use League::Refusal qw(refuse);

our @EXPORT_OK = qw(read_lines read_records append_lines append_record change_line);

sub _all_lines {
    my ($path) = @_;
    open my $in, '<', $path or refuse("Cannot read $path: $!");
    return map { s/\s+\z//r } <$in>;
}

sub _write {
    my ($path, @lines) = @_;
    open my $out, '>', "$path.new" or refuse("Cannot write $path: $!");
    print {$out} map {"$_\n"} @lines;
    close $out or refuse("Cannot write $path: $!");
    rename "$path.new", $path or refuse("Cannot write $path: $!");
    return;
}

sub read_lines {
    my ($path) = @_;
    return grep { /\S/ && !/^\s*#/ } _all_lines($path);
}

# A hash for each line, whose fields are separated by |. Those at the end may be left out.
sub read_records {
    my ($path, @fields) = @_;
    my @records;
    for my $line (read_lines($path)) {
        my %record;
        @record{@fields} = split /\s*\|\s*/, $line, scalar @fields;
        push @records, \%record;
    }
    return @records;
}

sub append_lines {
    my ($path, @lines) = @_;
    return _write($path, (-e $path ? _all_lines($path) : ()), @lines);
}

sub append_record {
    my ($path, @values) = @_;
    return append_lines($path, join ' | ', @values);
}

# Puts a new line in place of the first that matches, or at the end. Comments are kept.
sub change_line {
    my ($path, $pattern, $new) = @_;
    my @lines = _all_lines($path);
    my ($index) = grep { $lines[$_] =~ $pattern } 0 .. $#lines;
    $lines[ $index // @lines ] = $new;
    return _write($path, @lines);
}

1;
