"""Only what `can` returns is looked at, and the types of errors."""

PATHS = ["/", "/wiki", "/wiki/hr", "/wiki/hr/pay", "/wiki/hrm", "/wikis", "/src"]


def with_roles(module, *roles):
    """A new adapter, in which ana has the first of the roles."""
    acl = module.AccessAdapter()
    for role in roles:
        acl.add_role(role)
    acl.assign("ana", roles[0])
    return acl


def expect(acl, path, expected, why, user="ana", action="read"):
    actual = acl.can(user, action, path)
    assert actual is expected, f"{why}: can{(user, action, path)} gave {actual!r}, not {expected}"


def check_paths(t):
    acl = with_roles(t.solution, "staff")
    expect(acl, "/", False, "with no rules")
    acl.allow("staff", "read", "/wiki")
    for path in ("/wiki", "/wiki/hr", "/wiki/hr/pay/2024"):
        expect(acl, path, True, "at or below /wiki")
    for path in ("/", "/wikis", "/wik", "/src/wiki"):
        expect(acl, path, False, "outside /wiki")
    expect(acl, "/wiki", False, "another action", action="edit")
    acl.allow("staff", "edit", "/")
    for path in PATHS:
        expect(acl, path, True, "with a rule on the root", action="edit")


def check_precedence(t):
    acl = with_roles(t.solution, "staff", "guest", "base")
    acl.allow("staff", "read", "/wiki/hr/pay")
    acl.deny("staff", "read", "/wiki/hr")
    acl.allow("staff", "read", "/")
    expect(acl, "/wiki", True, "above a deny")
    expect(acl, "/wiki/hr/leave", False, "a deny below an allow")
    expect(acl, "/wiki/hr/pay/2024", True, "an allow below a deny")
    acl.allow("staff", "read", "/wiki/hr")
    expect(acl, "/wiki/hr", True, "a deny replaced by an allow")
    acl.deny("staff", "read", "/wiki/hr/pay")
    expect(acl, "/wiki/hr/pay", False, "an allow replaced by a deny")
    acl.assign("ana", "guest")
    acl.deny("guest", "read", "/wiki/hr")
    expect(acl, "/wiki/hr", False, "a tie between two roles")
    acl.inherit("staff", "base")
    acl.deny("base", "read", "/src")
    acl.allow("staff", "read", "/src")
    expect(acl, "/src", False, "a tie with an inherited deny")


def check_inheritance(t):
    acl = with_roles(t.solution, "lead", "dev", "ops", "staff")
    acl.allow("staff", "read", "/wiki")
    acl.inherit("lead", "dev")
    acl.inherit("lead", "ops")
    expect(acl, "/wiki", False, "before any link to staff")
    acl.inherit("dev", "staff")
    expect(acl, "/wiki", True, "a grandparent linked later")
    acl.inherit("ops", "staff")
    acl.allow("ops", "read", "/logs")
    acl.allow("dev", "read", "/src")
    expect(acl, "/logs", True, "a later rule of the second parent")
    expect(acl, "/src", True, "a later rule of the first parent")
    acl.assign("ben", "ops")
    expect(acl, "/src", False, "a sibling's rule", user="ben")


def check_assignment(t):
    acl = with_roles(t.solution, "dev", "staff")
    acl.inherit("dev", "staff")
    acl.allow("staff", "read", "/")
    expect(acl, "/", False, "an unknown user", user="ben")
    acl.unassign("ben", "dev")
    acl.unassign("ana", "staff")
    expect(acl, "/", True, "after taking away a role that was not assigned")
    expect(with_roles(t.solution, "dev"), "/", False, "a second adapter")
    acl.assign("ana", "dev")
    acl.assign("ana", "staff")
    acl.unassign("ana", "dev")
    expect(acl, "/", True, "with one role left")
    acl.unassign("ana", "staff")
    expect(acl, "/", False, "with no role left")


def check_errors(t):
    acl = with_roles(t.solution, "staff", "dev", "lead")
    acl.inherit("lead", "dev")
    acl.inherit("dev", "staff")
    acl.allow("lead", "read", "/")
    for parent in ("staff", "dev", "lead"):
        with t.raises(ValueError):
            acl.inherit("staff", parent)
    for method, *arguments in [
        ("inherit", "staff", "ghost"),
        ("inherit", "ghost", "lead"),
        ("allow", "ghost", "read", "/"),
        ("deny", "ghost", "read", "/src"),
        ("unassign", "ana", "ghost"),
        ("assign", "ana", "ghost"),
    ]:
        with t.raises(KeyError):
            getattr(acl, method)(*arguments)
    expect(acl, "/", False, "after calls that raised")
    acl.add_role("ghost")
    acl.allow("ghost", "read", "/")
    expect(acl, "/", False, "after creating the role that those calls named")


def check_mixed_use(t):
    roles, users, actions = ["a", "b", "c", "d", "e"], ["ana", "ben"], ["read", "edit"]
    pick = t.random.choice
    for _ in range(3):
        acl, model = with_roles(t.solution, *roles), with_roles(t.reference, *roles)
        links = [(child, parent) for child in roles for parent in roles if child < parent]
        t.random.shuffle(links)
        for step in range(1, 41):
            method = pick(["allow", "allow", "allow", "deny", "inherit", "assign", "unassign"])
            if method in ("allow", "deny"):
                arguments = pick(roles), pick(actions), pick(PATHS)
            elif method == "inherit":
                if not links:
                    continue
                arguments = links.pop()
            else:
                arguments = pick(users), pick(roles)
            getattr(acl, method)(*arguments)
            getattr(model, method)(*arguments)
            for _ in range(3):
                user, action, path = pick(users), pick(actions), pick(PATHS)
                wanted = model.can(user, action, path)
                expect(acl, path, wanted, f"after {step} random calls", user, action)
