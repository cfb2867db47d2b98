package League::Refusal;

# Something that the secretary can put right, as opposed to a fault in the program.

use strict;
use warnings;
use Exporter 'import';

our @EXPORT_OK = qw(refuse);

sub refuse {
    my ($message) = @_;
    die bless { message => $message }, __PACKAGE__;
}

1;
