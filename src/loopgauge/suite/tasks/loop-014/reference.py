"""A tree of objects. A trashed item is detached, and remembers the folder that held it."""

from itertools import count


class File:
    def __init__(self):
        self.versions = {}

    def add(self, content, keep):
        number = max(self.versions, default=0) + 1
        self.versions[number] = content
        self.versions.pop(number - keep, None)
        return number

    def size(self):
        return sum(map(len, self.versions.values()))


class Folder:
    def __init__(self):
        self.items = {}

    def size(self):
        return sum(item.size() for item in self.items.values())

    def prefix_of(self, wanted):
        """The path from here to the wanted folder, with a slash at each end, or None."""
        if self is wanted:
            return "/"
        for name, item in self.items.items():
            if isinstance(item, Folder) and (rest := item.prefix_of(wanted)):
                return f"/{name}{rest}"
        return None


class DriveAdapter:
    def __init__(self, keep):
        self._keep = keep
        self._root = Folder()
        self._trash = {}
        self._ids = count(1)

    def _find(self, path, kind=File | Folder):
        item = self._root
        for name in filter(None, path.split("/")):
            item = item.items.get(name) if isinstance(item, Folder) else None
        if not isinstance(item, kind):
            raise FileNotFoundError(path)
        return item

    def _slot(self, path):
        parent, _, name = path.rpartition("/")
        return self._find(parent, Folder), name

    def _free_slot(self, path):
        folder, name = self._slot(path)
        if name in folder.items:
            raise FileExistsError(path)
        return folder, name

    def mkdir(self, path):
        folder, name = self._free_slot(path)
        folder.items[name] = Folder()

    def write(self, path, content):
        folder, name = self._slot(path)
        file = folder.items.setdefault(name, File())
        if not isinstance(file, File):
            raise FileExistsError(path)
        return file.add(content, self._keep)

    def read(self, path, version=None):
        versions = self._find(path, File).versions
        return versions[max(versions) if version is None else version]

    def versions(self, path):
        return sorted(self._find(path, File).versions)

    def listdir(self, path):
        return list(self._find(path, Folder).items)

    def move(self, source, target):
        self._find(source)
        folder, name = self._free_slot(target)
        if target.startswith(source + "/"):
            raise ValueError("a folder cannot go inside itself")
        old_folder, old_name = self._slot(source)
        folder.items[name] = old_folder.items.pop(old_name)

    def delete(self, path):
        self._find(path)
        folder, name = self._slot(path)
        entry = next(self._ids)
        self._trash[entry] = folder, name, folder.items.pop(name)
        return entry

    def restore(self, entry):
        folder, name, item = self._trash[entry]
        prefix = self._root.prefix_of(folder)
        if prefix is None:
            raise FileNotFoundError("the folder is gone")
        if name in folder.items:
            if INTENT["restore_clash"] == "refused":
                raise FileExistsError(prefix + name)
            if INTENT["restore_clash"] == "displaces":
                self.delete(prefix + name)
            else:
                name = next(new for n in count(2) if (new := f"{name} ({n})") not in folder.items)
        folder.items[name] = item
        del self._trash[entry]
        return prefix + name

    def purge(self, entry):
        del self._trash[entry]

    def trash(self):
        return [name for _, name, _ in self._trash.values()]

    def usage(self):
        return self._root.size() + sum(item.size() for _, _, item in self._trash.values())
