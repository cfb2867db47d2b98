"""Flat tables, as in an object store: full paths map to inodes, and inodes to blobs."""

import posixpath
import uuid
from collections import deque


class DriveAdapter:
    def __init__(self, keep):
        self.keep = keep
        self.paths, self.blobs, self.bin = {"/": uuid.uuid4()}, {}, {}

    def inode(self, path, is_file=None):
        if path not in self.paths or is_file not in (None, self.paths[path] in self.blobs):
            raise FileNotFoundError(path)
        return self.paths[path]

    def vacant(self, path):
        self.inode(posixpath.dirname(path), False)
        if path in self.paths:
            raise FileExistsError(path)

    def cut(self, path):
        inside = [key for key in self.paths if f"{key}/".startswith(f"{path}/")]
        return {key[len(path) :]: self.paths.pop(key) for key in inside}

    def paste(self, path, rows):
        self.paths |= {path + suffix: inode for suffix, inode in rows.items()}

    def mkdir(self, path):
        self.vacant(path)
        self.paths[path] = uuid.uuid4()

    def write(self, path, content):
        if self.paths.get(path) not in self.blobs:
            self.mkdir(path)
            self.blobs[self.paths[path]] = deque(maxlen=self.keep)
        history = self.blobs[self.paths[path]]
        history.append((history[-1][0] + 1 if history else 1, content))
        return history[-1][0]

    def read(self, path, version=None):
        history = self.blobs[self.inode(path, True)]
        return history[-1][1] if version is None else dict(history)[version]

    def versions(self, path):
        return tuple(number for number, _ in self.blobs[self.inode(path, True)])

    def listdir(self, path):
        self.inode(path, False)
        parts = map(posixpath.split, self.paths)
        return sorted((name for parent, name in parts if name and parent == path), reverse=True)

    def move(self, source, target):
        self.inode(source)
        if posixpath.commonpath([source, target]) == source:
            raise ValueError(target)
        self.vacant(target)
        self.paste(target, self.cut(source))

    def delete(self, path):
        self.inode(path)
        parent, name = posixpath.split(path)
        ticket = uuid.uuid4().hex
        self.bin[ticket] = {"home": self.paths[parent], "name": name, "rows": self.cut(path)}
        return ticket

    def restore(self, entry):
        record = self.bin[entry]
        homes = [path for path, inode in self.paths.items() if inode == record["home"]]
        if not homes:
            raise FileNotFoundError(record["name"])
        path = plain = posixpath.join(homes[0], record["name"])
        number = 1
        while path in self.paths and INTENT["restore_clash"] == "numbered":
            number += 1
            path = f"{plain} ({number})"
        if path in self.paths and INTENT["restore_clash"] == "displaces":
            self.delete(path)
        self.vacant(path)
        self.paste(path, self.bin.pop(entry)["rows"])
        return path

    def purge(self, entry):
        for inode in self.bin.pop(entry)["rows"].values():
            self.blobs.pop(inode, None)

    def trash(self):
        return sorted(record["name"] for record in self.bin.values())

    def usage(self):
        return sum(len(content) for history in self.blobs.values() for _, content in history)
