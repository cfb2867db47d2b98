class ShardMap:
    def __init__(self, shards):
        self._users = {}  # in the order in which they joined
        self._loads = dict.fromkeys(shards, 0)

    def join(self, user):
        if user not in self._users:
            shard = self._users[user] = min(self._loads, key=self._loads.get)
            self._loads[shard] += 1
        return self._users[user]

    def leave(self, user):
        self._loads[self._users.pop(user)] -= 1
        if INTENT["moving_users"] == "always_level":
            self._level()

    def add_shard(self, name):
        if name in self._loads:
            raise ValueError(f"{name} exists")
        self._loads[name] = 0
        if INTENT["moving_users"] != "never_move":
            self._level()

    def shard_of(self, user):
        return self._users[user]

    def loads(self):
        return dict(self._loads)

    def _level(self):
        loads = self._loads
        while True:
            fullest, emptiest = max(loads, key=loads.get), min(loads, key=loads.get)
            if loads[fullest] - loads[emptiest] <= 1:
                return
            user = next(user for user in reversed(self._users) if self._users[user] == fullest)
            self._users[user] = emptiest
            loads[fullest] -= 1
            loads[emptiest] += 1
