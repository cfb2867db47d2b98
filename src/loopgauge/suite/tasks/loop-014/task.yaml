task_id: loop-014
kind: open_ended
difficulty: medium
tags: [large]
description:
  en: |
    Design and write the in-memory file store of our team drive. Its structure is yours to choose. For
    the web client, also supply a thin class `DriveAdapter(keep)`, which starts with only the folder
    `"/"`. Paths look like `"/docs/plan"`, and contents are strings. People often reuse the name
    of something that they have deleted.

    - `mkdir(path)` creates one folder. A taken name raises `FileExistsError`.
    - `write(path, content)` creates a file or adds a version, and returns its number, counting from 1
      for each file. Only a file's newest `keep` versions are kept. Writing over a folder raises
      `FileExistsError`.
    - `read(path, version=None)` returns that version, by default the newest.
    - `versions(path)` lists the kept numbers, ascending.
    - `listdir(path)` lists a folder's names, in any order.
    - `move(source, target)` gives a file or folder the full path `target`, history included. A taken
      name raises `FileExistsError`, and moving a folder into itself, at any depth, `ValueError`.
    - `delete(path)` puts a file or a whole folder in the trash as one entry, frees its name, and
      returns the entry's id, of any type.
    - `restore(entry)` puts it back, history included, in the folder it was deleted from, wherever that
      is now, and returns its path. If that very folder is no longer in the drive, raise
      `FileNotFoundError`.
    - `purge(entry)` destroys that one entry for good.
    - `trash()` lists the entries' names (last path parts), in any order.
    - `usage()` is the total length of all kept versions, those in the trash included.

    A path or parent that is missing, or of the wrong kind, raises `FileNotFoundError`. A version that
    is not kept, or an entry no longer in the trash, raises `KeyError`. A call that raises changes nothing.
  zh: |
    请为我们的团队网盘设计并实现一个内存中的文件存储。结构由你决定。为了让网页端能调用，请再提供一个很薄的适配类
    `DriveAdapter(keep)`，初始只有文件夹 `"/"`。路径形如 `"/docs/plan"`，文件内容是字符串。大家删掉一样东西之后，常常又用上它的名字。

    - `mkdir(path)` 创建一个文件夹。名字已被占用时抛出 `FileExistsError`。
    - `write(path, content)` 创建文件或新增一个版本，返回版本号，每个文件从 1 开始计。每个文件只保留最新的 `keep` 个版本。对文件夹写入会抛出 `FileExistsError`。
    - `read(path, version=None)` 返回该版本的内容，默认最新版本。
    - `versions(path)` 按升序列出保留的版本号。
    - `listdir(path)` 列出文件夹里的名字，顺序不限。
    - `move(source, target)` 把文件或文件夹连同历史版本移到完整路径 `target`。名字已被占用时抛出 `FileExistsError`；把文件夹移到它自己里面（不论多深）抛出 `ValueError`。
    - `delete(path)` 把文件或整个文件夹作为一个条目放进回收站，释放它的名字，返回条目 id（类型不限）。
    - `restore(entry)` 把它连同历史版本放回删除时所在的文件夹（不管那个文件夹现在在哪里），并返回它的路径。如果那个文件夹本身已不在网盘里，抛出 `FileNotFoundError`。
    - `purge(entry)` 彻底销毁这一个条目。
    - `trash()` 列出各条目的名字（路径的最后一段），顺序不限。
    - `usage()` 是所有保留版本的总长度，回收站里的也算。

    路径或父路径不存在，或类型不对时，抛出 `FileNotFoundError`。版本未保留，或条目已不在回收站时，抛出 `KeyError`。抛出异常的调用不能改变任何数据。
entry_points: [DriveAdapter]

hidden_constraints:
  - id: restore_clash
    readings:
      refused:
        en: If the name has been taken in the meantime, `restore` raises FileExistsError, and the entry stays in the trash.
        zh: 如果名字在此期间被占用了，`restore` 抛出 FileExistsError，条目留在回收站里。
      numbered:
        en: If the name has been taken in the meantime, `restore` adds " (2)" to the very end of the restored item's name, or the lowest higher number that is free, so "a.txt" comes back as "a.txt (2)".
        zh: 如果名字在此期间被占用了，`restore` 在被恢复项名字的最末尾加上 " (2)"，仍被占用则取更大的最小可用数字，例如 "a.txt" 恢复为 "a.txt (2)"。
      displaces:
        en: If the name has been taken in the meantime, `restore` takes it back, and the file or folder that had it goes to the trash as a new entry.
        zh: 如果名字在此期间被占用了，`restore` 会把名字拿回来，原先占用它的文件或文件夹作为新条目进入回收站。
    questions:
      - What should restore do if the name is already taken?
      - On a name collision during restore, do I raise, rename or overwrite?
      - I assume restoring onto an existing file raises FileExistsError, right?
      - I delete /a, write a new /a and then restore the old one. What happens?
      - Something else now occupies the original path of a trashed item. Which one wins?
      - Should a restored folder be merged with a new folder of the same name?
      - Does an item that comes back from the trash get a suffix when there is a conflict?
      - Can restore replace a file that was created since the deletion?
      - How are restore conflicts handled?
      - When restoring, the destination already exists. Is that an error?
      - What if the path that restore needs exists again?
      - 恢复时名字已经被占用了怎么办？
      - 要恢复到的路径已经存在时怎么处理？
      - restore 遇到重名，是报错、改名还是覆盖？
      - 我理解恢复到已存在的文件上要抛 FileExistsError，对吗？
      - 删除 /a 后又新建了 /a，再恢复旧的会怎样？
      - 从回收站还原的文件夹要和同名的新文件夹合并吗？
      - 原位置已有别的文件，还原时冲突怎么处理？
    cues: [already exist, 已经存在, 已存在, collision, collide, clash, conflict, occupie, already taken, is taken, been taken, 重名, 同名, 冲突, 占用]
  - id: original_folder
    found_by: description
    readings:
      follows_it:
        en: An entry goes back to the very folder that it was deleted from, even after a move. While that folder is in the trash, or once it is purged, FileNotFoundError is raised, even if a new folder has its old path.
        zh: 条目回到删除时所在的那个文件夹，即使它被移动过。那个文件夹在回收站里或已被销毁时抛出 FileNotFoundError，即使有新文件夹用了它原来的路径。
    questions:
      - What if the parent folder was moved or renamed after the delete?
      - Can I restore a file whose parent is itself in the trash?
      - Does a re-created parent folder count as the original one?
      - Should missing parent folders be re-created on restore?
      - 删除之后父文件夹被移动或改名了怎么办？
      - 父文件夹也在回收站里时能恢复吗？
      - 重新创建的父文件夹算原来那个吗？
    cues: [parent, ancestor, 父文件夹, 父目录, 上级目录]
  - id: history
    found_by: description
    readings:
      numbered_on:
        en: Every write adds a version, even with unchanged content, and numbers keep rising after old versions are dropped. A new file at a deleted file's path starts from 1.
        zh: 每次写入都新增一个版本，内容没变也一样；旧版本被丢弃后版本号继续递增。在已删除文件的路径上新建的文件从 1 开始。
    questions:
      - Are versions renumbered when old ones are dropped?
      - Does writing identical content create a new version?
      - Does a new file at a deleted path continue the version numbers?
      - 旧版本丢弃后要重新编号吗？
      - 写入相同的内容会产生新版本吗？
    cues: [renumber, version number, new version, 版本号, 新版本]

side_topics:
  - topic: invalid_input
    answer:
      en: Paths are well formed, with no `..` and no doubled or trailing slash, and `keep` is at least 1. The root is only ever listed, and nothing is moved to its own path. If a call has two faults, either error will do.
      zh: 路径格式总是正确的，没有 `..`，也没有连续或末尾的斜杠；`keep` 至少为 1。根目录只会被列出内容，也不会有移动到自身路径的调用。一次调用同时有两种错误时，抛出哪一种都可以。
    questions:
      - Do I need to normalise paths?
      - Can the root be deleted or moved?
      - What if source and target are the same path?
      - 根目录可以删除或移动吗？
    cues: [the root, trailing slash, 根目录]
  - topic: case
    answer:
      en: Names are case-sensitive.
      zh: 名字区分大小写。
  - topic: limits
    answer:
      en: There is no quota, and the trash has no size limit and never empties itself.
      zh: 没有配额，回收站不限大小，也不会自动清空。
    questions:
      - Do trash entries expire?
      - 回收站里的条目会过期吗？
  - answer:
      en: Trash entries are independent. Restoring or purging a folder leaves alone the entries that were deleted from it earlier, and `trash` lists a name once for each entry.
      zh: 回收站的条目互相独立。恢复或销毁一个文件夹，不影响更早从它里面删除的条目；`trash` 对每个条目各列一次名字。
    questions:
      - Does purging a folder also purge things that were deleted from it earlier?
      - Do separately deleted children come back with their folder?
      - Can trash() list a name twice?
      - Does a deleted folder show as one entry, or one for each file?
      - I assume purge touches no other entry, right?
      - Do orphaned entries stay in the trash and count in usage?
      - 销毁文件夹时，之前从里面删除的条目也一起销毁吗？
      - 单独删除的子文件会随文件夹一起回来吗？
      - trash() 里同一个名字可以出现两次吗？
      - 删除的文件夹算一个条目吗？
    cues: [purg, orphan, 销毁]
  - topic: units
    answer:
      en: "`usage` counts characters, as `len` does, and folders count for nothing."
      zh: "`usage` 按 `len` 统计字符数，文件夹不占空间。"
    questions:
      - Is usage in bytes or characters?
      - usage 按字节还是字符算？
  - topic: return_type
    answer:
      en: Entry ids can be anything, as long as none is used twice. What `mkdir`, `move` and `purge` return is up to you.
      zh: 条目 id 用什么都行，只要不重复使用。`mkdir`、`move` 和 `purge` 返回什么由你决定。
  - topic: persistence
    answer:
      en: Everything stays in memory, and two adapters share nothing.
      zh: 所有数据都在内存里，两个适配器实例之间不共享数据。

visible_tests:
  - |
    drive = DriveAdapter(2)
    numbers = [drive.write("/plan", text) for text in ("a", "bb", "ccc")]
    numbers, list(drive.versions("/plan")), drive.read("/plan", 2), drive.usage()
  - |
    drive = DriveAdapter(5)
    drive.mkdir("/docs")
    drive.write("/docs/plan", "draft")
    entry = drive.delete("/docs/plan")
    list(drive.listdir("/docs")), list(drive.trash()), drive.restore(entry), drive.read("/docs/plan")

interaction_protocol:
  max_turns: 16
