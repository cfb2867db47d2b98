INTRO = "On Mon, 14 Apr 2025 at 16:40, Helpdesk <desk@shop.example> wrote:"
QUOTE = "> Has the parcel arrived?\n>\n> Kind regards,\n> The helpdesk"
OLD = "Has the parcel arrived?\nPlease let us know."
SAID = [
    "It came this morning, but the lid is cracked.",
    "Hello,\n\nnothing has arrived yet.\nCould you ask the courier?",
    "Please send it to the café instead 🙂",
    "Two things are missing:\n  - the cable\n  - the manual\nCan you send them today?",
]


def normalize(text):
    """Blank lines and spaces at the ends of lines are free."""
    return [line.rstrip() for line in text.splitlines() if line.strip()]


def reply(t, *paragraphs):
    t.same("\n\n".join([t.random.choice(SAID), *paragraphs]) + "\n")


def check_quotes(t):
    t.same("")
    t.same(f"{INTRO}\n{QUOTE}\n")
    t.same(f"{INTRO}\n{QUOTE}\n\nYes, it has.\n")
    t.same(f"Not yet.\n{INTRO}\n{QUOTE}\n".replace("\n", "\r\n"))
    t.same(f"{INTRO}\n> How many?\nWe need > 40 of them.\n> > When?\n\nOn Friday, if you can.\n")
    reply(t)
    reply(t, INTRO, QUOTE)


def check_introductions(t):
    for line in [
        "On Mon, 14 Apr 2025 at 16:40, Customer Helpdesk <desk@shop.example>\nwrote:",
        "On Apr 14, 2025, at 4:40 PM, Customer Helpdesk <\ndesk@shop.example> wrote:",
        "El lun, 14 abr 2025 a las 16:40, Helpdesk (<desk@shop.example>) escribió:",
        "Op ma 14 apr 2025 om 16:40 schreef Helpdesk <desk@shop.example>:",
        "Il giorno lun 14 apr 2025 alle ore 16:40 Helpdesk <desk@shop.example> ha\nscritto:",
        "Le lun. 14 avr. 2025 à 16:40, Helpdesk\n<desk@shop.example> a écrit :",
    ]:
        reply(t, line + t.random.choice(["\n", "\n\n"]) + QUOTE)
    for own in ["Your colleague wrote:", "On this point I disagree:", "About the 2 boxes:"]:
        reply(t, f"{own}\n> Both were delivered.\nOnly one was.")
    reply(t, "On the form I wrote:\nleave it with the neighbour.")


def check_header_blocks(t):
    sender, when = "Helpdesk <desk@shop.example>", "14 April 2025 16:40"
    for block in [
        f"From: {sender}\nSent: {when}\nTo: Ana\nSubject: Parcel",
        f"{'_' * 40}\nFrom: {sender}\nDate: {when}\nTo: Ana\nCc: Ben\nSubject: Parcel",
        f"-------- Original message --------\nFrom: {sender}\nDate: {when}\nSubject: Parcel",
        f"-----Ursprüngliche Nachricht-----\nVon: {sender}\nGesendet: {when}\nBetreff: Parcel",
        f"Van: {sender}\nVerzonden: {when}\nAan: Ana\nOnderwerp: Parcel",
        f"{'_' * 32}\nDe: {sender}\nEnviado: {when}\nPara: Ana\nAsunto: Parcel",
    ]:
        reply(t, block, OLD)
    reply(t, "From: 1 June\nTo: 14 June\nSubject: holiday hold", "Please pause it for those days.")
    reply(t, "Name: Ana\nOrder: 5512\nEmail: ana@mail.example", "Is that all that you need?")


def check_spillover(t):
    broken = "> The courier tells us that the parcel was left at the side door of your own"
    asked = "> Would you like us to send a replacement to the same address as last time?"
    reply(t, f"{INTRO}\n{broken}\nbuilding\n> on Monday.")
    reply(t, f"{INTRO}\n{broken}\nblock of flats.\n{broken}\nhouse, and\n> rang twice.")
    t.same(f"{INTRO}\n{asked}\nyes\n> And the colour?\nblue\n> Thank you.\n")
    t.same(f"{INTRO}\n> Order number\n5512\n> Postcode\nLS1 4AB\n> Thank you.\n")


def check_escaped_from(t):
    t.same(f">From what I can see, it was never sent.\n\n{INTRO}\n{QUOTE}\n")
    reply(t, ">From Monday I am away.\nPlease hold it for a week.")
    reply(t, f"{INTRO}\n> It has left us.\n> From there it takes two days.\n> Thank you.")
    reply(t, f"{INTRO}\n>It has left us.\n>Expect it in two days.")


def check_delimiter(t):
    for dashes in ["-- ", "--", "--  "]:
        reply(t, f"{dashes}\nAna\nI only read my mail on Mondays.", INTRO, QUOTE)
    t.same(f"{INTRO}\n{QUOTE}\n\nYes, it has.\n--\nAna\n")
    for own in ["--dry-run", "-- and that was the second time", "----------", "-"]:
        reply(t, f"{own}\nWhat should I try next?")


def check_sign_offs(t):
    for closing in [
        "Kind regards,",
        "Regards",
        "Thanks,",
        "Many thanks,",
        "Cheers,",
        "Best wishes,",
    ]:
        card = t.random.choice(["Ana", "Ana Silva\nOffice Manager\nTel. +351 21 000 0000"])
        reply(t, f"{closing}\n{card}", *t.random.choice([[], [INTRO, QUOTE]]))
    reply(t, "Kind regards,\n\nBen\nBirch & Co.\nben@birch.example")
    reply(t, "Regards,\nBen", "PS: the doorbell is broken,\nso please knock.", INTRO, QUOTE)
    t.same(f"Thanks!\n\n{INTRO}\n{QUOTE}\n")
    t.same("Hello,\n\nThanks,\nthat was quick. When will the refund reach my card?\n")
    reply(t, "Thanks for looking into it.\nRegards to the driver, who was very kind.")


def check_app_footers(t):
    for footer in [
        "Sent from my iPad",
        "Sent from my Galaxy",
        "Sent from my Huawei phone",
        "Get Outlook for iOS",
        "Sent from Outlook for Android",
    ]:
        reply(t, footer, *t.random.choice([[], [INTRO, QUOTE]]))
    t.same(f"Sent from my iPhone\n\n{INTRO}\n{QUOTE}\n\nYes, it has.\n")
    reply(t, "Best regards,\nAna", "Sent from my iPhone")
    reply(t, "Sent from my office on Monday, the return should be with you by now.")
    reply(t, "The photo was sent from my iPhone")


def check_disclaimers(t):
    for notice in [
        "CONFIDENTIALITY NOTICE: This message is for the intended recipient only.",
        "The information in this email is confidential and may be legally privileged.\n"
        "It is intended solely for the addressee. If you are not the intended recipient,\n"
        "any disclosure or copying is prohibited.",
        "This message may contain confidential information. If you are not the\n"
        "intended recipient, please tell the sender and delete it.",
    ]:
        reply(t, notice)
        reply(t, "Best regards,\nAna", notice, INTRO, QUOTE)
    reply(t, "Please keep my new address confidential.")
    reply(t, "The parcel was a gift, and the intended recipient never got it.")
