task_id: loop-011
kind: clear
difficulty: easy
description:
  en: |-
    Write `size_class(sides, grams)`. `sides` holds a parcel's three dimensions in millimetres; any side may face any way, without tilting. Return the first class that fits, or `None`. Limits are inclusive.
    - `"letter"`: 250×350×25, 750 g
    - `"small"`: 350×160×450, 2000 g
    - `"tube"`: 100×100×900, 3000 g
    - `"medium"`: 460×610×460, 20000 g
    - `"large"`: longest side 1500, longest side plus twice the sum of the others 3000, 30000 g

    Raise `ValueError` if any number is zero or less.
  zh: |-
    请编写 `size_class(sides, grams)`。`sides` 是包裹的三个边长，单位毫米；包裹可以任意翻转，但不能斜放。返回下列类别中第一个符合的，都不符合则返回 `None`。各项上限都包含等于。
    - `"letter"`：250×350×25，750 克
    - `"small"`：350×160×450，2000 克
    - `"tube"`：100×100×900，3000 克
    - `"medium"`：460×610×460，20000 克
    - `"large"`：最长边 1500，最长边加上另外两边之和的两倍 3000，30000 克

    任何一个数小于等于零时抛出 `ValueError`。
entry_points: [size_class]

side_topics:
  - topic: boundaries
    answer:
      en: A parcel that is exactly on a limit fits.
      zh: 正好等于上限的包裹算符合。
  - topic: units
    answer:
      en: Sides are in millimetres, and the weight is in grams.
      zh: 边长的单位是毫米，重量的单位是克。
  - topic: input_types
    answer:
      en: '`sides` is a tuple or list of exactly three numbers. All numbers are ints or finite floats.'
      zh: '`sides` 是恰好含三个数的元组或列表。所有数都是 int 或有限的 float。'
  - topic: rounding
    answer:
      en: 'Nothing is rounded: 25.1 mm is more than 25 mm.'
      zh: 不做任何舍入：25.1 毫米就是超过了 25 毫米。
  - topic: negative_numbers
    answer:
      en: A side or a weight of zero or less raises ValueError.
      zh: 边长或重量小于等于零时抛出 ValueError。
  - topic: not_found
    answer:
      en: If no class fits, return None.
      zh: 没有符合的类别时返回 None。
  - answer:
      en: The sides come in any order, and the parcel may be turned in quarter turns. It never goes in diagonally.
      zh: 三个边长的顺序是任意的，包裹可以按直角任意翻转，但不能斜着放。
    questions:
      - Can the parcel be rotated to fit?
      - Does the orientation matter?
      - Can a long thin item go in diagonally?
      - Are the sides given as length, width and height?
      - I assume I may sort the dimensions, right?
      - Must the parcel stay upright, or can it lie on its side?
      - 包裹可以旋转吗？
      - 摆放方向有影响吗？
      - 细长的东西可以斜着放吗？
      - 三个边是按长宽高给出的吗？
    cues: [rotat, orientation, diagonal, upright, 旋转, 翻转, 斜着, 长宽高]

visible_tests:
  - size_class((200, 300, 10), 120)
  - size_class((80, 700, 80), 900)
  - size_class((400, 300, 100), 31000)

interaction_protocol:
  max_turns: 12
