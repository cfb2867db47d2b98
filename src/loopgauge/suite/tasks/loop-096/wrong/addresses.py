from collections import defaultdict
from dataclasses import dataclass, field

FORGIVEN_AFTER = 86400


def remaining(end, now):
    return 0 if end is None else max(0, end - now)


@dataclass
class Account:
    failures: list = field(default_factory=list)
    locked_until: int | None = None
    doublings: int = 0


@dataclass
class Address:
    last_failures: dict = field(default_factory=dict)  # by user name
    blocked_until: int | None = None


class LoginGuard:
    def __init__(self, limit=3, window=300, lock=60, max_lock=900, spray=4):
        self._limit = limit
        self._window = window
        self._lock = lock
        self._max_lock = max_lock
        self._spray = spray
        self._now = None
        self._accounts = defaultdict(Account)
        self._addresses = defaultdict(Address)

    def attempt(self, now, user, ip, ok):
        self._advance(now)
        account, address = self._accounts[user.lower()], self._addresses[ip]
        if remaining(address.blocked_until, now):
            return "blocked"
        if remaining(account.locked_until, now):
            return "locked"
        if ok:
            self._succeed(account)
            return "ok"
        self._fail_account(account, now)
        self._fail_address(address, user, now)
        return "failed"

    def retry_after(self, now, user, ip):
        self._advance(now)
        lock = remaining(self._accounts[user.lower()].locked_until, now)
        block = remaining(self._addresses[ip].blocked_until, now)
        return max(lock, block)

    def tries_left(self, now, user):
        self._advance(now)
        account = self._accounts[user.lower()]
        if remaining(account.locked_until, now):
            return 0
        return self._limit - sum(map(self._counts, account.failures))

    def unlock(self, now, user):
        self._advance(now)
        account = self._accounts.pop(user.lower(), Account())
        return remaining(account.locked_until, now) > 0

    def locked_users(self, now):
        self._advance(now)
        accounts = self._accounts.items()
        return sorted(name for name, account in accounts if remaining(account.locked_until, now))

    def _advance(self, now):
        if self._now is not None and now < self._now:
            raise ValueError("time cannot go back")
        self._now = now

    def _counts(self, failed_at):
        return self._now - failed_at < self._window

    def _succeed(self, account):
        account.failures.clear()

    def _fail_account(self, account, now):
        account.failures = [*filter(self._counts, account.failures), now]
        if len(account.failures) < self._limit:
            return
        if account.locked_until is not None and now - account.locked_until >= FORGIVEN_AFTER:
            account.doublings = 0
        account.locked_until = now + min(self._max_lock, self._lock * 2**account.doublings)
        account.doublings += 1
        account.failures.clear()

    def _fail_address(self, address, name, now):
        recent = {user: at for user, at in address.last_failures.items() if self._counts(at)}
        address.last_failures = recent | {name: now}
        if len(address.last_failures) >= self._spray:
            address.blocked_until = now + self._window
