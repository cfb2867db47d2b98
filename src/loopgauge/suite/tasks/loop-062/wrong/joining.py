class ShardMap:
    def __init__(self, shards):
        self._users = {}
        self._loads = dict.fromkeys(shards, 0)

    def join(self, user):
        if user not in self._users:
            shard = self._users[user] = min(sorted(self._loads), key=self._loads.get)
            self._loads[shard] += 1
        return self._users[user]

    def leave(self, user):
        self._loads[self._users.pop(user)] -= 1

    def add_shard(self, name):
        if name in self._loads:
            raise ValueError(f"{name} exists")
        self._loads[name] = 0

    def shard_of(self, user):
        return self._users[user]

    def loads(self):
        return dict(self._loads)
