constraints:
  restore_clash:
  - What if something new already sits at the path when I restore?
  - Restoring onto a taken name raises FileExistsError.
  - 恢复时同名文件已经存在怎么办？
  - On restore, if another file has taken the name, do I fail, rename or overwrite?
  - A clashing restore gets a numeric suffix.
  - Suppose I delete /a.txt, create a new /a.txt and then restore the old one. What should happen?
  - 恢复时如果重名，就自动在名字后面加序号。
  - What should `restore` do when the original path is occupied?
  - What should restore do if the name has since been taken in that folder?
  - What should restore do when the name has since been taken by something else in that folder?
  - 还原时名字被别的文件占了怎么处理？
  - 恢复遇到重名是覆盖、改名还是报错？
  - 'Someone deletes `/docs/plan`, creates a new `/docs/plan`, and then restores the old one from the trash. What should happen: an error, an overwrite, or a restore under a different name?'
  - If it gets renamed, what exact format do you want for the new name?
  - 恢复时如果原来的名字已经被占用，我理解应该和 `move` 一样抛 `FileExistsError`，对吧？
  - If the name has been taken by the time something is restored, I'll append " (restored)" to it.
  - 从回收站还原时，那个位置已经有别的同名文件了怎么办？
  - 恢复时如果重名，我会把两个文件夹的内容合并。
  - On a name collision, restore will refuse with `FileExistsError`.
  - Somebody made a new plan after deleting the old one, and now restores the old. Which survives?
  - I'll add a suffix such as (restored) if the spot is occupied.
  - Restoring onto an existing name will raise FileExistsError.
  - 恢复时那个位置已经有别的东西了呢？
  - 名字被占用我就自动改名恢复。
  - Someone deletes /docs/plan, creates a new /docs/plan, then restores the old one. What should happen?
  - I take it that restoring onto a name that's in use raises FileExistsError.
  - 从回收站恢复时，原来的名字已经被占用了怎么办？是报错、覆盖还是自动改名？
  - On a name clash, restore will overwrite whatever is there.
  - What does restore do when the name is in use again?
  original_folder:
  - If the parent folder was moved after the delete, where does the item go back to?
  - What if the folder an entry was deleted from has itself been deleted by the time I restore?
  - 原来所在的目录被删了或挪走了，恢复到哪？
  - 恢复时父文件夹不在了怎么办？
  - 文件删除后它的父目录被改了名，恢复时放到哪里？
  - If the parent folder was moved or renamed after the delete, where does the entry come back?
  - What if a new folder has been made at the old parent's path?
  - Can I restore a file whose parent is itself in the trash?
  - I'll restore by the old path string.
  - I'll recreate missing parent folders on restore.
  - 'Delete /a/x, move /a to /b, restore x: is it /b/x?'
  - Is the parent tracked by identity or by path?
  - The folder it came from has been purged. What then?
  - 原来的文件夹被移动或改名了，恢复到哪里？
  - 父目录也在回收站里时能恢复吗？
  - 父目录删了又建了同名的，算同一个文件夹吗？
  - 我按删除时的路径恢复，缺的目录自动创建。
  - 上级目录被彻底清除后再恢复会怎样？
  - Should restore follow the folder if it has been renamed since?
  - If the containing folder is trashed and later restored, can its file be restored then?
  - Does a new folder with the same name count as the original one?
  - What if the parent directory no longer exists?
  - If the parent is gone, the entry will go to the root.
  - 所在目录不存在了，恢复会报错吗？
  - 文件夹挪走之后，恢复的文件跟着去新位置吗？
  - What if the containing folder was deleted after the file was?
  - 父文件夹被改名后再恢复文件，返回的是新路径吗？
  history:
  - Writing identical content does not create a new version.
  - Do version numbers restart once old versions have been dropped?
  - 写入相同内容要不要生成新版本？
  - 旧版本清掉后版本号重新编吗？
  - 写入的内容和最新版本完全相同时，也算新增一个版本吗？
  - Does writing identical content add a version?
  - Do version numbers keep rising once old ones are pruned?
  - Does a new file at a deleted file's path start again at version 1?
  - I'll skip a write when the content has not changed.
  - I'll renumber the kept versions from 1.
  - Does a recreated file inherit the old file's history?
  - With keep=2 and three writes, is versions() [2, 3]?
  - 内容没变的写入也算新版本吗？
  - 旧版本被丢掉后，版本号会重新编吗？
  - 删除后在同一路径新建文件，版本从 1 开始吗？
  - 内容相同我就不新增版本。
  - 同名新文件会继承历史吗？
  - Does writing identical content still make a new version?
  - If a new file is created under the name of a deleted one, does its version numbering start again at 1?
  - If the same text is saved twice, is that one version or two?
  - Does an unchanged save bump the number?
  - After old versions fall off, does the numbering continue or restart?
  - If I delete a file and write to that path again, what number does write return?
  - Are version numbers ever reused?
  - Version numbers will restart once keep is exceeded.
  - 重复保存同样的内容，版本号加一吗？
  - 超过 keep 之后编号继续往上加吗？
  - Does saving the same text again bump the version?
  - Is a write that changes nothing still a new version?
silent:
- Should `mkdir` create missing parent folders?
- What happens when reading a version that has been dropped?
- Can the root folder be deleted or moved?
- Do paths ever have trailing slashes or `..` segments?
- What should restoring the same entry twice do?
- What does `read` do on a folder?
- Does the trash have a size limit or expire?
- '`keep` 可能是 0 吗？'
- 对文件调用 listdir 应该抛什么异常？
- Are file names case-sensitive?
- What does `write` do when the parent folder doesn't exist?
- Can a trash entry be restored after being purged?
- 可以把文件夹移动到它自己的原位置吗？
- What should `move` do when source and target are the same path?
- Should `listdir` include things that are in the trash?
- Can a file be moved over an existing folder?
- 路径用什么分隔符？
- 文件内容是字符串还是字节？
- 需要权限控制吗？
- Does the trash ever empty itself after some time?
- Can the root be moved?
- Does usage count characters or bytes?
- Can keep be zero?
- Are paths always normalised, with no trailing slash?
- Does the trash ever empty itself?
- 回收站有容量上限吗？
- 路径里会出现 .. 吗？
- 空文件夹占用量吗？
stated:
  restore_clash:
    readings:
      refused:
      - Restoring onto a taken name fails with an error.
      - A name clash on restore is refused.
      - 恢复时重名就报错。
      - 名字冲突时拒绝恢复。
      - If something else now has that name, `restore` raises `FileExistsError`.
      - 原位置已有同名文件时恢复失败，抛异常
      numbered:
      - The restored file is renamed with a numeric suffix.
      - On a clash I append a number to the name.
      - 重名时自动改名，加个编号。
      - 恢复的文件加数字后缀。
      - If something else now has that name, it comes back as "name (2)".
      - 原位置已有同名文件时，在名字后加 (2)
      displaces:
      - The restored item replaces the current one, which is trashed.
      - The occupant is moved to the trash to make way.
      - 把现在占着名字的那个挪进回收站。
      - 恢复的文件顶掉同名文件。
      - If something else now has that name, that one is sent to the trash.
      - 原位置已有同名文件时，把那个文件放进回收站再恢复
    mistaken:
    - Restoring overwrites the existing file for good.
    - 恢复时直接覆盖同名文件
  original_folder:
    readings:
      follows_it:
      - Restore follows the parent folder if it has moved.
      - If the parent is gone, restore raises.
      - 原文件夹移动了就跟着恢复过去。
      - 父目录没了就报错。
    mistaken:
    - Missing parent folders are recreated.
    - It is restored to the root or the old path.
    - 父目录不存在就自动重建。
    - 恢复到根目录。
  history:
    readings:
      numbered_on:
      - Writing identical content still creates a version.
      - 内容相同也产生新版本。
    mistaken:
    - Writing identical content creates no version.
    - Versions are renumbered.
    - 内容相同就不产生新版本。
