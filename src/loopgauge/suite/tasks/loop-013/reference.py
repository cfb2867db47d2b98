def clean_mailing_list(contacts):
    by_address = {}
    for contact in contacts:
        mailbox, at, domain = contact["email"].rpartition("@")
        if not at:
            if INTENT["bad_addresses"] == "rejected":
                raise ValueError(f"not an email address: {contact['email']!r}")
            continue
        if INTENT["address_case"] == "lowercased":
            mailbox = mailbox.lower()
        if INTENT["address_case"] != "as_typed":
            domain = domain.lower()
        address = f"{mailbox}@{domain}"
        if address not in by_address or INTENT["surviving_contact"] == "last":
            by_address[address] = {"name": contact["name"], "email": address}
    return list(by_address.values())
