package League::Date;

# A day is a string such as 2025-01-18, so days compare with lt and gt.

use strict;
use warnings;
use Exporter 'import';
use Time::Local qw(timegm);
use League::Refusal qw(refuse);

our @EXPORT_OK = qw(parse_day add_days days_apart weekday);

my $DAY = 24 * 60 * 60;

sub _seconds {
    my ($year, $month, $day) = split /-/, shift;
    return timegm(0, 0, 0, $day, $month - 1, $year);
}

sub parse_day {
    my ($text) = @_;
    return $text if $text =~ /^\d{4}-\d\d-\d\d\z/ && eval { _seconds($text); 1 };
    return refuse("$text is not a day. Write it like 2025-01-18.");
}

sub add_days {
    my ($day, $count) = @_;
    my @time = gmtime(_seconds($day) + $count * $DAY);
    return sprintf '%04d-%02d-%02d', $time[5] + 1900, $time[4] + 1, $time[3];
}

sub days_apart {
    my ($one, $other) = @_;
    return abs(_seconds($one) - _seconds($other)) / $DAY;
}

sub weekday {
    my ($day) = @_;
    return (qw(Sun Mon Tue Wed Thu Fri Sat))[ (gmtime _seconds($day))[6] ];
}

1;
