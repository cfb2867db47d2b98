constraints:
  speed:
  - 层级最深能有多少层？
  - 数据量多大，能用递归吗？
  closed_parents:
  - How should a centre whose parent is not in the list be treated? As the top of its own tree?
  - 上级 id 在列表里找不到怎么办？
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
