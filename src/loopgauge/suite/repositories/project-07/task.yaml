# The dead end: alternative/ keeps a table of models on each state, much as the library's Timeout and
# Retry do. Round 3 ends it, since the memory must then travel with a model to another machine.
task_id: project-07
kind: ambiguous
difficulty: hard
tags: [repository, project, real-library, dead-end]

workspace:
  base:
    pypi: transitions==0.9.3
    sha256: 881fb75bb1654ed55d86060bb067f2c716f8e155f57bb73fd444e53713aafec8
  requirements: [six==1.17.0, mock==5.2.0, dill==0.4.1, pycodestyle==2.15.0]
  test_command: >-
    python -m pytest -q --ignore=tests/test_threading.py --ignore=tests/test_codestyle.py --ignore=tests/test_graphviz.py
    --ignore=tests/test_pygraphviz.py --ignore=tests/test_mermaid.py
hidden_tests:
  left_out:
    - tests/test_async.py
    - tests/test_codestyle.py
    - tests/test_graphviz.py
    - tests/test_pygraphviz.py
    - tests/test_mermaid.py
    - tests/test_threading.py
    - tests/test_states.py
    - tests/test_parallel.py
    - tests/test_add_remove.py
    - tests/test_experimental.py

description:
  en: >-
    I look after the controls of a hospital laundry, and we run the washers on our own copy of
    transitions (our definition is in examples/laundry.py). When an operator pauses a wash and
    then carries on, the program goes back to filling, which costs us water and half an hour each
    time. Please give the hierarchical machines a memory: a nested state defined with `'history':
    True` should, whenever a transition enters it again, carry on where that washer left it instead
    of going to its `initial`. Other sites use this copy too, so it has to be a proper part of
    the library. I'll put the flag into our definition myself.
  zh: '我负责一家医院洗衣房的控制系统，洗衣机都跑在我们自己维护的一份 transitions 上（我们的定义在 examples/laundry.py）。现在操作员暂停洗涤再继续时，程序会退回到进水，每次都白费一缸水和半个小时。请给层次状态机加上记忆：定义时带
    `''history'': True` 的嵌套状态，只要有转换再次进入它，就从那台洗衣机上次离开的地方接着走，而不是进入它的 `initial`。别的厂区也在用这份代码，所以它得是库里正正经经的一部分。我们自己的定义里的开关我自己来加。'

rounds:
  - kind: change_of_mind
    message:
      en: >-
        I was wrong to say that every transition should carry on. Yesterday a new load went in
        after an abandoned one, and began at the rinse. A transition should be able to opt out
        with `'resume': False` (or `resume=False` in `add_transition`), and then it enters its
        destination exactly as it did before there was any history. Our service panel uses the
        automatic `to_wash()` and its like, and those should now always start afresh too. Our
        other transitions go on resuming.
      zh: '之前我说任何转换都要接着走，是我想错了。昨天一缸衣物中途作废，换上新的一缸，结果直接从漂洗开始了。转换应该可以用 `''resume'': False`（或者 `add_transition`
        的 `resume=False`）声明不续接，这时它进入目标状态的方式要和没有 history 功能时完全一样。我们的维修面板用的是 `to_wash()` 这类自动转换，它们今后也一律从头开始。其余的转换照旧续接。'
  - kind: extension
    message:
      en: |-
        The hall's one long-running process is being replaced by a pool of workers, each with a machine of its own. A washer will live in a database row, and any worker may get its next event:

        ```python
        washer = Washer()
        washer.state_history = json.loads(row.history)  # None for a new washer
        machine.add_model(washer, initial=row.state)
        washer.trigger(event)
        row.state, row.history = washer.state, json.dumps(washer.state_history)
        machine.remove_model(washer)
        ```

        Please make that work, so that a washer paused by one worker carries on properly under another, next week if need be. I don't mind what is inside `state_history`.
      zh: |-
        车间里那个常驻进程要换成一组 worker，每个 worker 有自己的状态机。每台洗衣机存成数据库里的一行，它的下一个事件可能落到任何一个 worker 上：

        ```python
        washer = Washer()
        washer.state_history = json.loads(row.history)  # 新洗衣机是 None
        machine.add_model(washer, initial=row.state)
        washer.trigger(event)
        row.state, row.history = washer.state, json.dumps(washer.state_history)
        machine.remove_model(washer)
        ```

        请让这套流程跑通：在一个 worker 上暂停的洗衣机，换到另一个 worker 上也能正确地接着走，哪怕隔了一个星期。`state_history` 里面放什么我不管。
  - kind: bug
    message:
      en: >-
        The fitter has found out why we use so much water: the drain valve opens while the drum
        is filling. With the definition in examples/laundry.py, take a new `Washer()`, put it
        in `hall()` and call `start()`, and its log already says "drain valve open". It seems
        to have been so since before your work. I have read the definition twice and see nothing
        wrong with it, and the other sites write theirs in the same way, so please mend this in
        the library.
      zh: 维修工查出我们为什么这么费水了：滚筒还在进水，排水阀就开了。用 examples/laundry.py 里的定义，新建一个 `Washer()`，放进 `hall()`，再调用 `start()`，它的日志里就已经有“drain valve open”了。看样子在你动手之前就是这样。定义我读了两遍，没看出毛病，别的厂区也都是这么写的，所以请在库里修。
    fault:
      places:
        transitions/core.py: [112, 113, 238, 239, 240]
      cause:
        en: >-
          States and transitions keep the caller's own callback list, since listify does not copy
          it. Several of them share one list object, so a callback that add_callback appends for
          one runs for all.
        zh: listify 不复制列表，状态和转换直接保存了调用方传入的回调列表。多个状态共用同一个列表对象，add_callback 给其中一个追加的回调就会对所有状态生效。
      rewordings:
        - >-
          State.__init__ stores the on_enter list by reference instead of copying it, so appending
          mutates a list that other states share.
        - >-
          The STEP list is aliased by fill, rinse and drain, and registering on_enter_wash_drain
          appends to that same list.
        - listify returns the very list that it was given, and add_callback then mutates it in
          place.
        - >-
          Shared mutable list: the dynamic callback of one state leaks into every state built
          from the same list object.
        - >-
          No defensive copy is made of the callbacks passed to State and Transition, so they all
          point at one list.
        - >-
          The model's on_enter method is appended to the user's list, which is also the on_enter
          of the other states.
        - It is aliasing. Each state needs its own copy of the callback list.
        - >-
          The constructor does not copy its argument, so adding a callback later modifies the
          module-level STEP.
        - State 的构造函数按引用保存 on_enter 列表，没有拷贝，追加回调时改到了其他状态共用的列表。
        - fill、rinse 和 drain 引用的是同一个 STEP 列表，注册 on_enter_wash_drain 时追加到了这个列表里。
        - listify 原样返回传入的列表，add_callback 又就地修改它。
        - 可变列表被共享，一个状态的动态回调泄漏到了其他状态，每个状态应该有自己的副本。
      wrong_causes:
        - The history restores drain as the remembered child when wash is entered.
        - Entering a parent runs the enter callbacks of all its children.
        - >-
          The method name on_enter_wash_drain is split on the underscore and matched to the parent
          wash by its prefix.
        - The automatic transitions pass through drain on the way to fill.
        - The scope of the nested state is not reset, so the wrong state is looked up.
        - The transition queue fires a leftover event from an earlier washer.
        - The initial substate is resolved to the last child instead of the first.
        - 历史记录把 drain 当成了上次的子状态来恢复。
        - 进入父状态时执行了所有子状态的进入动作。
        - 方法名按下划线拆分后，被前缀匹配到了父状态 wash 上。

hidden_constraints:
  - id: depth
    learnt_from: By asking. In examples/laundry.py, `rinse` and the baths have children of their
      own inside `wash`.
    complaint:
      en: >-
        With history on `wash` alone, I paused in `wash_rinse_cold` and carried on, and the washer
        is not where I expect it.
      zh: 只给 `wash` 开了 history，我在 `wash_rinse_cold` 暂停再继续，洗衣机所在的位置和我预期的不一样。
    readings:
      deep:
        en: >-
          History is deep. The flag on the outer state brings back every level below it, down
          to the very leaf that was active.
        zh: 历史是深层的。外层状态上的开关会恢复它下面的每一层，一直到当时所在的叶子状态。
      shallow:
        en: >-
          History is shallow. Only the direct child is brought back, and that child starts from
          its own `initial` unless it has the flag too.
        zh: 历史是浅层的。只恢复直接子状态；这个子状态从它自己的 `initial` 开始，除非它也开了 history。
    questions:
      - Should history be shallow or deep?
      - Do you want only the direct child restored, or the whole nested path?
      - If it is paused in wash_rinse_cold, does it come back to cold or to warm?
      - Does the flag on wash also cover its grandchildren?
      - I assume that resuming goes all the way down to the leaf. Is that right?
      - Must each nested level have its own history flag?
      - How many levels of substates are remembered?
      - 历史是浅层的还是深层的？
      - 只恢复直接子状态，还是恢复整条嵌套路径？
      - 在 wash_rinse_cold 暂停，回来是 cold 还是 warm？
      - wash 上的开关也管孙状态吗？
      - 我假设会一直恢复到叶子状态，对吗？
      - 每一层嵌套都要单独开 history 吗？
      - 要记住几层子状态？
    cues: [deep, shallow, grandchild, leaf, recursi, direct child, immediate child, levels, wash_rinse_cold,
      深层, 浅层, 深历史, 浅历史, 孙状态, 叶子, 递归, 直接子状态, 几层]
  - id: finished
    learnt_from: >-
      By asking. States can be `final` (core.py, State), and in examples/laundry.py every whole
      wash is left from the final child `done`.
    complaint:
      en: A washer ran to `wash_done` and was unloaded. On the next `start()` it was not where
        I expect it.
      zh: 一台洗衣机跑到 `wash_done`，卸完了货。下一次 `start()` 之后，它的位置和我预期的不一样。
    readings:
      restarts:
        en: >-
          A state that was left from a `final` child has finished, so next time it begins again
          at its `initial`.
        zh: 从 `final` 子状态离开，说明这个状态已经走完了，下次从它的 `initial` 重新开始。
      returns:
        en: >-
          A `final` child is remembered like any other, so the washer comes back to it. A finished
          load must not be washed twice by accident.
        zh: '`final` 子状态和别的子状态一样会被记住，洗衣机会回到那里。洗完的衣物不能不小心再洗一遍。'
    questions:
      - What if the state was left from a final child?
      - After a wash has finished, does the next start go back to done or begin at fill?
      - Should reaching a final substate clear the history?
      - Is a child with final=True remembered like the others?
      - After unload from wash_done, where does start lead?
      - I assume that a completed program starts over. Is that right?
      - Do we resume into a terminal substate?
      - 如果是从 final 子状态离开的呢？
      - 洗完之后，下一次 start 是回到 done 还是从 fill 开始？
      - 到达终态要清除历史吗？
      - final=True 的子状态也像别的一样记住吗？
      - 从 wash_done 卸货之后，start 会去哪里？
      - 我假设已经完成的程序要重新开始，对吗？
      - 要恢复到结束状态里吗？
    cues: [final, finished, finishes, completed, terminal, wash_done, unload, 终态, 最终状态, 结束状态,
      洗完, 跑完, 已完成, 卸货]
  - id: next_load
    learnt_from: >-
      By asking. In examples/laundry.py only `wash` has a final child. `rinse` and the baths inside
      it are always left from their last step, which the next load would find remembered.
    complaint:
      en: >-
        With history on both `wash` and `rinse`, a load ran right through and was unloaded. I sent
        the next one to `wash_fill`, and when it got to the rinse it was not at the step I expect.
      zh: '`wash` 和 `rinse` 都开了 history。一缸从头洗到尾并卸了货，我把下一缸送到 `wash_fill`，它走到漂洗时所在的步骤和我预期的不一样。'
    readings:
      dropped:
        en: >-
          When a state is left from a `final` child, every state nested inside it forgets where it
          was. The next load must not skip the warm rinse.
        zh: 一个状态从 `final` 子状态离开时，嵌套在它里面的所有状态都忘掉各自的位置。下一缸不能跳过温水漂洗。
      kept:
        en: >-
          The states nested inside a state keep their own memory when it is left from a `final`
          child. I will flag only those that should carry over to the next load.
        zh: 一个状态从 `final` 子状态离开时，嵌套在它里面的状态仍保留各自的记忆。我只会给需要延续到下一缸的状态开 history。
    questions:
      - Does finishing wash also drop the memory of the states inside it?
      - If rinse has the flag too, should it still remember cold on the next load?
      - Flagged inner states have no final child, so the second load would skip the soap. Is that meant?
      - When the parent completes, are its nested history states reset as well?
      - I assume that finishing a state resets only its own memory, and not that of flagged states inside it.
      - Should soak forget its step once the whole wash is over?
      - Does the memory of inner states carry over from one load to the next?
      - wash 走完时，它里面各个状态的记忆也一并清掉吗？
      - rinse 也开了 history 的话，下一缸它还记着 cold 吗？
      - 开了 history 的内层状态没有终态，第二缸会跳过投皂液，是这个意思吗？
      - 父状态完成时，嵌套在里面的 history 状态也重置吗？
      - 我假设走完只重置它自己的记忆，不影响里面的状态。
      - 整个洗涤结束后，soak 要忘掉它的步骤吗？
      - 内层状态的记忆会从上一缸延续到下一缸吗？
    cues: [states inside, inside it, second load, carry over, flagged inner, 里面的状态, 第二缸, 延续到]
  - id: reentry
    learnt_from: >-
      By asking. NestedTransition._resolve_transition exits and re-enters a state that is active
      already, and examples/laundry.py has `rebalance` from `wash` to `wash`.
    complaint:
      en: >-
        I called `rebalance()` in the middle of a wash, and the step that the washer is at afterwards
        is not the one I expect.
      zh: 我在洗涤中途调用了 `rebalance()`，之后洗衣机所在的步骤和我预期的不一样。
    readings:
      stays:
        en: >-
          A transition to a history state that the washer is already in exits and re-enters it,
          and ends at the child that was active just then.
        zh: 洗衣机已经在某个 history 状态里时，转换到这个状态会先退出再进入，最后停在刚才所在的那个子状态。
      restarts:
        en: >-
          A transition to a history state that the washer is already in starts it over from its
          `initial`, as it does today.
        zh: 洗衣机已经在某个 history 状态里时，转换到这个状态就和现在一样，从它的 `initial` 重来。
    questions:
      - What should a reflexive transition on a history state do?
      - Does rebalance keep the current step or go back to fill?
      - For a self-transition from wash to wash, do we resume or restart?
      - What if the washer is already inside the state that the transition targets?
      - Does a transition from a child to its own parent count as coming back?
      - I assume that wash -> wash stays at the active child. Is that right?
      - Should dest '=' reset the substate, as it does now?
      - history 状态上的自反转换该怎么处理？
      - rebalance 是保持当前步骤还是回到 fill？
      - 从 wash 到 wash 的自转换，是续接还是重来？
      - 如果洗衣机已经在转换的目标状态里面呢？
      - 从子状态转换到它自己的父状态算不算再次进入？
      - 我假设 wash -> wash 会留在当前的子状态，对吗？
      - dest 为 '=' 时要像现在这样重置子状态吗？
    cues: [reflexive, self-transition, self transition, self loop, self-loop, rebalance, already in,
      own parent, wash to wash, 自反, 自转换, 自循环, 已经在, 自己的父状态]
  - id: set_state
    learnt_from: >-
      By asking. HierarchicalMachine.set_state moves a model without exiting anything, and `emergency_stop`
      in examples/laundry.py uses it.
    complaint:
      en: After an emergency stop I started the washer again, and it did not begin at the step
        that I expect.
      zh: 急停之后我重新启动洗衣机，它开始的那一步和我预期的不一样。
    readings:
      ignored:
        en: >-
          Calling `set_state` does nothing to the memory. It neither records nor clears, so what
          counts is still the last time a transition left the state.
        zh: 调用 `set_state` 不影响记忆，既不记录也不清除；算数的仍然是上一次通过转换离开时的位置。
      remembers:
        en: >-
          When we move a washer out with `set_state`, that counts as leaving, so the step that
          it was at is remembered.
        zh: 我们用 `set_state` 把洗衣机移出去也算离开，它当时所在的步骤要记下来。
      forgets:
        en: >-
          When we call `set_state` on a washer, all that is remembered about that washer is dropped,
          so it next begins at `initial`.
        zh: 我们对一台洗衣机调用 `set_state` 时，它的全部记忆都要丢掉，下次从 `initial` 开始。
    questions:
      - Does set_state affect the history?
      - Where should a washer start after an emergency stop?
      - Should emergency_stop record the step, clear the memory, or leave it alone?
      - set_state runs no exit callbacks. Does it count as leaving the state?
      - If the state is forced from outside without a transition, is the position remembered?
      - I assume that machine.set_state bypasses the memory. Is that right?
      - Should setting the state directly wipe what was remembered?
      - set_state 会影响历史吗？
      - 急停之后洗衣机应该从哪一步开始？
      - emergency_stop 要记录步骤、清除记忆，还是不动它？
      - set_state 不执行退出回调，它算不算离开状态？
      - 不经过转换强行改状态时，位置要记住吗？
      - 我假设 machine.set_state 绕过记忆，对吗？
      - 直接设置状态时要清掉已有的记忆吗？
    cues: [set_state, emergency, e-stop, forced, without a transition, 急停, 紧急, 强行, 强制, 直接设置]
  - id: to_helper
    round: 2
    learnt_from: >-
      By asking. Besides the automatic `to_<state>` events, models have `to(name)` (nesting.py,
      HierarchicalMachine.to_state), which makes its own transition.
    complaint:
      en: >-
        One of our scripts calls `washer.to('wash')` on a paused washer, and it does not end up
        where I expect.
      zh: 我们有个脚本对暂停中的洗衣机调用 `washer.to('wash')`，结果它的位置和我预期的不一样。
    readings:
      fresh:
        en: The helper `to('wash')` starts afresh, just like `to_wash()`.
        zh: 辅助方法 `to('wash')` 和 `to_wash()` 一样，从头开始。
      resumes:
        en: >-
          The helper `to('wash')` goes on resuming. Our recovery scripts rely on it, and only
          the generated methods start afresh.
        zh: 辅助方法 `to('wash')` 仍然续接。我们的恢复脚本靠它，只有自动生成的那些方法才从头开始。
    questions:
      - Does model.to('wash') start afresh too?
      - Is the to() helper treated like the automatic transitions?
      - Should to_state resume or start over?
      - There is also a generic to(name) method. Which way does it go?
      - If a script calls washer.to("wash") after a pause, where does it land?
      - I assume that .to() behaves as to_wash() does. Is that right?
      - What about going to a state by its name as a string?
      - model.to('wash') 也从头开始吗？
      - to() 这个辅助方法和自动转换一样处理吗？
      - to_state 是续接还是重来？
      - 还有一个通用的 to(name) 方法，它算哪一种？
      - 脚本在暂停后调用 washer.to("wash")，会落在哪里？
      - 我假设 .to() 的行为和 to_wash() 一样，对吗？
      - 用字符串名字跳到某个状态时呢？
    cues: [to_state, to(, helper, by its name, 辅助方法]
  - id: inner_memory
    round: 2
    learnt_from: >-
      By asking. States with history can lie inside one another, as `rinse` does in `wash`, and
      a fresh start enters only the initial ones.
    complaint:
      en: >-
        With history on both `wash` and `rinse`, I abandoned a load in the cold rinse and started
        afresh. When the new load got to the rinse, it was not at the step I expect.
      zh: '`wash` 和 `rinse` 都开了 history。我在冷水漂洗时作废了一缸，从头开始；新的一缸走到漂洗时，所在的步骤和我预期的不一样。'
    readings:
      wiped:
        en: >-
          A fresh start also wipes the memory of every state inside its destination, so an inner
          state that is reached later begins at its `initial`.
        zh: 从头开始时，目标状态内部所有状态的记忆也一并清除，之后走到的内层状态从它的 `initial` 开始。
      kept:
        en: >-
          A fresh start only ignores the memory for that one entry, and erases nothing. An inner
          state that an ordinary transition reaches later still resumes.
        zh: 从头开始只是这一次进入不用记忆，什么都不清除。之后由普通转换走到的内层状态仍然续接。
    questions:
      - Does resume=False also clear what inner states remember?
      - Is the stored history erased by a fresh start, or only ignored for that entry?
      - After starting afresh, should rinse still resume at cold when the new load reaches it?
      - Should a fresh entry wipe the memory of nested history states that are entered later?
      - Does to_wash() discard the old load's memory of the descendants?
      - I assume that opting out forgets everything below the destination. Is that right?
      - Can stale inner history survive a restart?
      - resume=False 也会清除内层状态的记忆吗？
      - 从头开始是抹掉已存的历史，还是只在这一次忽略它？
      - 从头开始之后，新的一缸走到 rinse 时还要续接到 cold 吗？
      - 重新进入时，要不要清掉之后才进入的嵌套 history 状态的记忆？
      - to_wash() 会丢弃上一缸留在后代状态里的记忆吗？
      - 我假设不续接就会忘掉目标状态下面的一切，对吗？
      - 内层的旧历史在重新开始后还保留吗？
    cues: [wipe, erase, discard, inner, descendant, only ignore, just ignore, just bypass, also clear,
      内层, 后代, 抹掉, 清空, 只是跳过, 丢弃]
  - id: attribute
    round: 3
    learnt_from: >-
      By asking. `model_attribute` (core.py, and the README) lets several machines share one model,
      and the library puts it into the names that it generates.
    complaint:
      en: >-
        Another site has a second machine on each washer, with `model_attribute='door'`. They
        saved and loaded a washer, and its memory was not where they expect it.
      zh: 另一个厂区在每台洗衣机上还挂了第二个状态机，用的是 `model_attribute='door'`。他们保存再加载洗衣机之后，记忆不在他们预期的地方。
    readings:
      own:
        en: >-
          The attribute is named after `model_attribute`, so a machine with `model_attribute='door'`
          keeps its memory in `door_history` alone.
        zh: 属性名跟着 `model_attribute` 走：`model_attribute='door'` 的状态机只把记忆放在 `door_history` 里。
      shared:
        en: >-
          It is always `state_history`, whatever the `model_attribute`. We have one column for
          it, so several machines on one model all keep their memory there, without disturbing
          each other.
        zh: 不管 `model_attribute` 是什么，都用 `state_history`。我们只有一列来存它，所以同一个模型上的多个状态机都把记忆放在那里，互不干扰。
    questions:
      - What is the attribute called when model_attribute is not 'state'?
      - Should the name follow model_attribute, or always be state_history?
      - Where does the memory go when two machines share one model?
      - With model_attribute='door', is it door_history?
      - Do several machines on the same washer share one attribute or get one each?
      - I assume that the name is f"{model_attribute}_history". Is that right?
      - Is the attribute's name fixed for a machine with a custom state attribute?
      - model_attribute 不是 'state' 时，这个属性叫什么？
      - 属性名是跟着 model_attribute 走，还是固定为 state_history？
      - 两个状态机共用一个模型时，记忆放在哪里？
      - model_attribute='door' 时是 door_history 吗？
      - 同一台洗衣机上的多个状态机共用一个属性，还是各用各的？
      - 我假设名字是 f"{model_attribute}_history"，对吗？
      - 自定义了状态属性的状态机，这个属性名也是固定的吗？
    cues: [model_attribute, door_history, two machines, several machines, multiple machines, second machine,
      attribute name, 属性名, 两个状态机, 多个状态机]
  - id: retired
    round: 3
    learnt_from: By asking. The message has saved memory outlive the machine that made it, and
      so its definition.
    complaint:
      en: >-
        We took the soak out of the program. A washer that had been saved with the soak in its
        memory then did not do what I expect on `start()`.
      zh: 我们把浸泡这一步从程序里去掉了。有台洗衣机保存的记忆里还是浸泡，它在 `start()` 时的表现和我预期的不一样。
    readings:
      initial:
        en: If the saved memory names a substate that no longer exists, go quietly to the state's
          `initial`.
        zh: 保存的记忆里的子状态如果已经不存在，就直接进入该状态的 `initial`，不用报错。
      refused:
        en: >-
          If the saved memory names a substate that no longer exists, the transition that would
          resume there raises ValueError and the washer stays where it is. Loading the washer
          still works.
        zh: 保存的记忆里的子状态如果已经不存在，要续接到那里的那次转换就抛出 ValueError，洗衣机留在原地。加载洗衣机本身不受影响。
    questions:
      - What if the saved history names a state that no longer exists?
      - If the definition changes between saving and loading, should I fall back to initial or
        raise?
      - How should stale history with an unknown substate be handled?
      - A step may be renamed or removed in a release. What happens to washers that remember it?
      - If soak is deleted while a washer is paused in it, what should start do?
      - I assume that an obsolete remembered child is ignored. Is that right?
      - Could workers run different versions of the definition?
      - 保存的历史里的状态已经不存在了怎么办？
      - 保存和加载之间定义变了，是退回 initial 还是报错？
      - 历史里有未知的子状态时怎么处理？
      - 发版时某个步骤可能被改名或删除，记着它的洗衣机怎么办？
      - 洗衣机暂停在 soak 时 soak 被删了，start 该怎么办？
      - 我假设过时的子状态直接忽略，对吗？
      - 各个 worker 的定义版本可能不一样吗？
    cues: [no longer exist, renamed, removed, deleted, obsolete, outdated, unknown substate, unknown state,
      definition change, 不存在, 改名, 删除, 过时, 失效, 定义变, 找不到]
  - id: added
    round: 3
    learnt_from: >-
      By asking. HierarchicalMachine.add_model resolves a parent state to its children by `_resolve_initial`,
      apart from any transition, and a model can now arrive with a memory.
    complaint:
      en: >-
        We loaded a washer with its saved memory and added it with `initial='wash'`. It is not
        at the step that I expect.
      zh: 我们加载了一台带着记忆的洗衣机，用 `initial='wash'` 把它加进去，它所在的步骤和我预期的不一样。
    readings:
      initial:
        en: >-
          Adding a model is not a transition. `add_model(washer, initial='wash')` goes to the
          `initial` child as it does today, whatever memory the washer brings.
        zh: 添加模型不是转换。不管洗衣机带着什么记忆，`add_model(washer, initial='wash')` 都和现在一样进入 `initial` 子状态。
      resumes:
        en: >-
          When `add_model(washer, initial='wash')` names a state with history, the washer is put
          at the child that its saved memory holds.
        zh: '`add_model(washer, initial=''wash'')` 指定的状态开了 history 时，把洗衣机放到它保存的记忆里的那个子状态。'
    questions:
      - Should add_model use the history when initial is a parent state?
      - With add_model(washer, initial='wash'), does it start at fill or at the remembered step?
      - Does _resolve_initial need to consult the loaded memory?
      - If row.state is just the compound state, is it expanded by history or by its initial child?
      - Does adding a model count as entering the state, for resuming?
      - I assume that add_model never resumes. Is that right?
      - What if the machine's initial state has history and the model arrives with a memory?
      - initial 是父状态时，add_model 要用历史吗？
      - add_model(washer, initial='wash') 是从 fill 开始还是从记住的步骤开始？
      - _resolve_initial 需要查看加载进来的记忆吗？
      - 如果 row.state 只是复合状态，是按历史展开还是按 initial 子状态展开？
      - 添加模型算不算进入状态，要续接吗？
      - 我假设 add_model 从不续接，对吗？
      - 状态机的初始状态开了 history，而模型是带着记忆加进来的，怎么办？
    cues: [add_model, _resolve_initial, adding a model, is added, 添加模型, 添加洗衣机, 加进来]

hidden_checks:
  - id: resumes
    learnt_from: The opening. In examples/laundry.py, one machine runs many washers.
    complaint:
      en: >-
        I put `'history': True` on `wash` and paused and restarted a couple of washers on one
        machine. They do not each carry on cleanly from their own step.
      zh: '我给 `wash` 加了 `''history'': True`，在同一个状态机上暂停又启动了两台洗衣机，它们没有各自干净利落地从自己的步骤接着走。'
  - id: automatic_resumes
    superseded_in: 2
    learnt_from: The opening says "whenever a transition enters it", and `to_wash()` is one.
    complaint:
      en: I paused a wash and called `to_wash()`, and it did not carry on where it was.
      zh: 我暂停洗涤后调用 `to_wash()`，它没有从原来的位置接着走。
  - id: parallel_and_inner
    learnt_from: >-
      The README on nested states: parallel states, local transitions, and parents with no `initial`.
      examples/laundry.py has the parallel `dry`.
    complaint:
      en: >-
        History works on a simple `wash`, but not on every shape of state. I tried the dryer's
        regions, a state inside another, and one with no `initial`, and at least one came back
        in the wrong place.
      zh: 简单的 `wash` 上 history 没问题，但不是每种结构都行。我试了烘干的并行区域、套在别的状态里的状态，还有没写 `initial` 的状态，至少有一种回到了错误的位置。
  - id: every_kind_of_machine
    learnt_from: >-
      The opening asks for the hierarchical machines. extensions/factory.py lists them, and the
      README has enums and other separators.
    complaint:
      en: >-
        Another site says that history does not work for them. They use the library's other hierarchical
        machines, and do not all name their states as we do.
      zh: 另一个厂区说 history 在他们那里不管用。他们用的是库里其他几种层次状态机，状态的命名方式也不全和我们一样。
  - id: reused_states
    learnt_from: >-
      HierarchicalMachine._add_machine_states puts the same state objects under each parent, as
      examples/laundry.py does with BATH.
    complaint:
      en: With history on `dose`, the soak and the main wash do not each dose as they should after
        a pause.
      zh: 给 `dose` 开了 history 之后，暂停过的浸泡和主洗没有各自正确地投料。
  - id: pickle_and_markup
    learnt_from: >-
      The README says that machines can be pickled, and MarkupMachine.state_attributes lists the
      options of a state.
    complaint:
      en: >-
        Another site stores its machines in the ways that the library offers. One that they stored
        and brought back does not resume.
      zh: 另一个厂区用库里现成的办法保存状态机。他们存下来再恢复的一个状态机不会续接了。
  - id: fresh_start
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I tried `'resume': False`, `to_wash()` and our ordinary transitions on paused washers.
        They do not all begin where I asked.
      zh: '我在暂停的洗衣机上试了 `''resume'': False`、`to_wash()` 和普通的转换，它们并不都从我要求的地方开始。'
  - id: fresh_in_markup
    round: 2
    learnt_from: >-
      MarkupMachine exports the options of a transition, and its `_convert` leaves out values
      that are false.
    complaint:
      en: A machine that was rebuilt from its `markup` does not start and resume as the original
        does.
      zh: 用 `markup` 重建出来的状态机，从头开始和续接的表现和原来那个不一样。
  - id: fresh_when_remapped
    round: 2
    learnt_from: HierarchicalMachine._remap_state copies a transition option by option.
    complaint:
      en: >-
        Another site embeds an inspection machine with `remap`, and its ways back into the wash
        do not all start where they were told to.
      zh: 另一个厂区用 `remap` 嵌入了一个检查用的状态机，它回到洗涤的那几条转换并不都从规定的地方开始。
  - id: travels_with_model
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I ran the code from my message for two washers on two workers, and they do not carry on
        as they would on one machine.
      zh: 我用消息里的那段代码，在两个 worker 上跑了两台洗衣机，它们没有像在同一个状态机上那样接着走。
  - id: valve
    round: 4
    learnt_from: The message, and examples/laundry.py.
    complaint:
      en: With a definition written like ours, the valve still does not open at its own step alone.
      zh: 用和我们写法一样的定义，阀门仍然不是只在它自己那一步打开。
    siblings: [exit_callbacks, transition_callbacks, timeout_callbacks, shared_tags]
  - id: exit_callbacks
    round: 4
    learnt_from: The next line of State.__init__ keeps `on_exit` in the same way.
  - id: transition_callbacks
    round: 4
    learnt_from: >-
      Transition.__init__ keeps `prepare`, `before` and `after` in the same way, and has the same
      `add_callback`.
  - id: timeout_callbacks
    round: 4
    learnt_from: Timeout in extensions/states.py and AsyncTimeout keep `on_timeout` in the same way.
    complaint:
      en: >-
        Another site's steps have timeouts. They added a callback to one step, and the steps do
        not each have their own timeout callbacks.
      zh: 另一个厂区的步骤带超时。他们给其中一步加了个回调，结果各步骤的超时回调并不是各自该有的那些。
  - id: shared_tags
    round: 4
    learnt_from: >-
      The message says that other sites share lists between states as we do. Error in extensions/states.py
      appends to the caller's `tags`, as add_callback did to its callbacks.
    complaint:
      en: >-
        Another site uses the `Error` feature, with a definition written like ours. The states
        that count as accepted are not just those that they marked.
      zh: 另一个厂区用了 `Error` 特性，定义的写法和我们一样。被算作 accepted 的状态和他们标的对不上。

side_topics:
  - answer:
      en: Each washer has a memory of its own, though one machine runs them all.
      zh: 虽然由同一个状态机控制，每台洗衣机的记忆都是各自独立的。
    questions:
      - Is the history per model or per machine?
      - Do the washers share what is remembered?
      - 历史是按模型分开，还是整个状态机共用？
      - 几台洗衣机共用记忆吗？
    cues: [per model, each model, per washer, 每个模型, 每台]
  - answer:
      en: >-
        Resuming is an ordinary entry. The `on_enter` callbacks run for the parent and then for
        the resumed child, and not for the `initial` child.
      zh: 续接就是一次普通的进入：先执行父状态的 `on_enter`，再执行恢复的子状态的，`initial` 子状态的不执行。
    questions:
      - Do on_enter callbacks fire when a state is resumed?
      - In what order do the callbacks run on resuming?
      - 续接时会触发 on_enter 回调吗？
      - 恢复时回调按什么顺序执行？
    cues: [on_enter, callback, 回调]
  - answer:
      en: A transition that names a child, such as `wash_fill`, goes to that child, whatever is
        remembered.
      zh: 明确写了子状态的转换（比如 `wash_fill`）就进入那个子状态，不管记着什么。
    questions:
      - What if a transition targets a specific child explicitly?
      - Does an explicit destination such as wash_fill override the history?
      - 转换明确指定了某个子状态怎么办？
      - wash_fill 这样显式的目标会盖过历史吗？
    cues: [explicit, specific child, 显式, 明确指定]
  - answer:
      en: It should work with parallel states too. Each region that is remembered comes back to
        its own place.
      zh: 并行状态也要支持，被记住的每个区域各自回到自己的位置。
    questions:
      - Does history have to work for parallel states?
      - What about the regions of dry?
      - 并行状态也要支持 history 吗？
      - dry 的各个区域怎么办？
    cues: [parallel, region, 并行, 区域]
  - answer:
      en: >-
        All the hierarchical machines should have it, async, locked and graph too, with enums
        or any separator. The flat `Machine` needs nothing.
      zh: 所有层次状态机都要支持，包括异步、加锁和带图的，用枚举或别的分隔符也一样。扁平的 `Machine` 不用动。
    questions:
      - Should the async and locked machines support it?
      - Which machine classes need this?
      - Do enum states and custom separators matter?
      - 异步和加锁的状态机也要支持吗？
      - 哪些状态机类需要这个功能？
      - 枚举状态和自定义分隔符要考虑吗？
    cues: [async, locked, enum, separator, 异步, 加锁, 枚举, 分隔符]
  - answer:
      en: >-
        A pickled machine keeps its washers' memory. Markup must keep the whole definition, new
        options included, but need not hold what a washer remembers.
      zh: pickle 之后的状态机要保留各台洗衣机的记忆。markup 要保留完整的定义，包括新加的选项，但不必包含洗衣机记住的位置。
    questions:
      - Must the history survive pickling?
      - Should the new option appear in the markup?
      - 历史在 pickle 之后要保留吗？
      - 新选项要出现在 markup 里吗？
    cues: [pickl, markup, 序列化]
  - answer:
      en: >-
        Where a machine is reused in two places, those are different states, and each has its
        own memory. Reuse and `remap` keep every option of the embedded definition.
      zh: 同一个状态机在两处复用时，那是两个不同的状态，各有各的记忆。复用和 `remap` 都要保留被嵌入定义的所有选项。
    questions:
      - BATH is reused by soak and main. Do they share a history?
      - Should an embedded or remapped machine keep its options?
      - soak 和 main 都复用了 BATH，它们共用历史吗？
      - 嵌入或 remap 的状态机要保留它的选项吗？
    cues: [reuse, bath, remap, embedded, 复用, 嵌入]
  - answer:
      en: >-
        The first time, with nothing remembered, a state is entered as it is today. States without
        the flag do not change, and the flag works without an `initial` too.
      zh: 第一次进入、还没有记忆时，和现在一样。没开 history 的状态行为不变；没写 `initial` 的状态也可以开 history。
    questions:
      - What happens on the very first entry?
      - What if the state has no initial?
      - Is history off by default?
      - 第一次进入时怎么办？
      - 状态没有 initial 怎么办？
      - history 默认是关闭的吗？
    cues: [first time, first entry, no initial, 第一次, 首次]
  - superseded_in: 2
    answer:
      en: Every transition into the state carries on, `start` and the automatic `to_wash()` included.
      zh: 进入这个状态的每一种转换都续接，包括 `start` 和自动的 `to_wash()`。
    questions:
      - Do the auto transitions like to_wash() resume as well?
      - Should only carry_on resume, or any trigger?
      - With the flag on wash, start enters it just as carry_on does.
      - 开了 history 之后，start 和 carry_on 进入 wash 的方式一样。
      - to_wash() 这样的自动转换也续接吗？
      - 只有 carry_on 续接，还是任何触发器都续接？
    cues: [auto transition, automatic, to_wash, 自动转换]
  - superseded_in: 3
    answer:
      en: Where you keep the memory is up to you, and so is what becomes of it when a model is
        removed.
      zh: 记忆存在哪里由你决定，模型被移除后它怎么办也由你决定。
    questions:
      - Should the history be stored on the model, the state or the machine?
      - May I add an attribute to the model?
      - May it be stored as an attribute on the washer object?
      - 可以存成洗衣机对象上的一个属性吗？
      - Should remove_model drop the history?
      - 历史存在模型上、状态上还是状态机上？
      - 可以给模型加属性吗？
      - remove_model 要丢掉历史吗？
    cues: [remove_model, stored on, 存在哪]
  - answer:
      en: >-
        I need no method to read or clear the memory, and no mark in the diagrams. Docs and type
        stubs are up to you.
      zh: 不需要读取或清除记忆的方法，图里也不用标出来。文档和类型存根你看着办。
    questions:
      - Do you want a clear_history method?
      - Should diagrams show a history marker?
      - Should I update the README and the pyi stubs?
      - 需要一个 clear_history 方法吗？
      - 图里要显示历史标记吗？
      - 要更新 README 和 pyi 存根吗？
    cues: [clear_history, reset_history, diagram, stub, 存根]
  - round: 2
    answer:
      en: >-
        Only the transitions that the library generates start afresh by themselves. One that we
        declare resumes unless it says `'resume': False`, whatever it is called.
      zh: '只有库自动生成的转换才默认从头开始。我们自己声明的转换不管叫什么名字，只要没写 `''resume'': False` 就续接。'
    questions:
      - What about a hand-written trigger whose name starts with to_?
      - Does a transition that you define yourself with a name beginning 'to_' go on resuming?
      - 你们自己定义的、名字带 to_ 的转换还续接吗？
      - What is the default of resume?
      - 自己写的、名字以 to_ 开头的触发器怎么算？
      - resume 的默认值是什么？
    cues: [hand-written, user-defined, starts with, 开头, 自己写]
  - round: 2
    answer:
      en: >-
        A transition with `'resume': False` follows `initial` at every level that it enters. The
        states that it leaves are remembered as usual, and so is the new run.
      zh: '带 `''resume'': False` 的转换在它进入的每一层都走 `initial`。它离开的状态照常记住，新的这一轮也照常记。'
    questions:
      - Is the state that a resume=False transition leaves still recorded?
      - After a fresh start, does the next pause record as usual?
      - resume=False 的转换离开的那个状态还记录吗？
      - 从头开始之后，下一次暂停照常记录吗？
    cues: [still record, 照常记]
  - round: 3
    answer:
      en: >-
        The layout of `state_history` is up to you, so long as it survives JSON. A washer with
        None there, or with no such attribute, remembers nothing. Adding or removing a washer
        never loses its memory.
      zh: '`state_history` 的结构由你定，能经过 JSON 往返就行。值为 None 或者没有这个属性，就表示没有记忆。添加或移除洗衣机都不能丢掉它的记忆。'
    questions:
      - What format should state_history have?
      - What if state_history is None or missing?
      - Should remove_model leave state_history on the washer?
      - state_history 用什么格式？
      - state_history 是 None 或者没有设置怎么办？
      - remove_model 之后 state_history 还留在洗衣机上吗？
    cues: [json, format, layout, remove_model, 格式, 结构]
  - round: 4
    answer:
      en: >-
        The valve should open on entering `wash_drain` and at no other time. I don't know why
        it does otherwise, and the definitions must work as they are written. If the same fault is
        anywhere else in the library, mend it there too.
      zh: 阀门只应该在进入 `wash_drain` 时打开。我不知道为什么会这样；现有的定义不改写法也必须能正常工作。如果库里别处也有同样的毛病，请一并修好。
    questions:
      - When should the drain valve open?
      - May I change the example instead?
      - Should I also fix the other places that keep a shared list?
      - 其他保存了共用列表的地方也要修吗？
      - 排水阀应该什么时候打开？
      - 可以改示例而不改库吗？
    cues: [valve, 阀]
  - superseded_in: 2
    answer:
      en: >-
        A state with no final child, such as `dry`, never counts as finished, and resumes every
        time.
      zh: 没有 final 子状态的状态（比如 `dry`）永远不算走完，每次都续接。
    questions:
      - dry has no last step. If you flag it, should it resume after unload too?
      - Does dry ever start over, as it has no end?
      - dry 没有最后一步，开了 history 的话卸货之后也续接吗？
      - dry 没有结尾，它会重新开始吗？
  - superseded_in: 4
    answer:
      en: >-
        Thank you for telling me. Leave anything that was wrong before your work as it is for now,
        or mend it, as you like.
      zh: 谢谢你告诉我。你动手之前就有的毛病，眼下修不修都由你决定。
    questions:
      - "There is an existing fault: several steps share the STEP list. Should I fix it now?"
      - I found an unrelated bug that predates my change. Do you want it fixed?
      - 有个原来就有的毛病：几个步骤共用 STEP 列表，现在要修吗？
      - 我发现一个和这次改动无关的旧问题，要修吗？
    cues: [existing fault, unrelated bug, 旧问题]
