constraints:
  speed:
  - 层级最深能有多少层？
  - 数据量多大，能用递归吗？
  - Is recursion safe at this depth?
  - I'll walk up to the root for each posting.
  - Is there a time budget?
  - 层级很深时递归可以吗？
  - 对运行时间有要求吗？
  closed_parents:
  - How should a centre whose parent is not in the list be treated? As the top of its own tree?
  - 上级 id 在列表里找不到怎么办？
  - What if a parent id is not in the list?
  - I'll raise on an unknown parent.
  - 上级不在列表里怎么办？
  - 找不到父节点的我当作根。
silent: []
stated:
  closed_parents:
    readings:
      top:
      - A centre with an unknown parent is treated as a root.
      - 找不到上级的中心当作根节点。
    mistaken:
    - An unknown parent raises an error.
    - Every parent is guaranteed to exist.
    - 上级不存在就报错。
    - 上级一定都在列表里。
