constraints:
  depth:
    - Deep history or shallow history, in statechart terms?
    - Is the restore recursive?
    - >-
      When the remembered child is itself compound, does it use its initial or the exact substate
      it was in?
    - I will restore the full leaf configuration.
    - 恢复是递归的吗？
    - 记住的子状态本身还有子状态时，是走它的 initial 还是回到原处？
  finished:
    - The done state is final, so resuming would put the next load straight into done. Should
      it?
    - Does completing the cycle reset the memory?
    - I will treat final states as nothing to resume.
    - done 是终态，下一缸会不会直接落在 done？
    - 程序跑完以后记忆要不要重置？
  reentry:
    - rebalance exits and re-enters wash. Where should it end up?
    - Do self loops use history?
    - I assume that a transition from the state to itself resumes.
    - A self transition will keep the current substate.
    - rebalance 会退出再进入 wash，最后应该停在哪？
    - 自循环的转换用不用历史？
  set_state:
    - The e-stop uses set_state('idle'). Should the next start resume?
    - Only real transitions record history, and set_state does not.
    - What about a manual override of the state?
    - 紧急停止用的是 set_state，之后还续接吗？
    - 手动覆盖状态时怎么办？
  to_helper:
    - Does "and its like" include the to() method?
    - HierarchicalMachine.to_state builds a transition on the fly. Should it use history?
    - I will make to() ignore history as well.
    - “这类自动转换”包括 to() 方法吗？
    - to_state 临时创建的转换要不要用历史？
  inner_memory:
    - Should resume False clear the history or just bypass it?
    - A fresh start will drop the remembered substates of all descendants.
    - If rinse has its own history, does a new load inherit it?
    - resume=False 是清空历史还是只是跳过？
    - rinse 自己有历史的话，新的一缸会继承吗？
  attribute:
    - Two machines on a model would collide in state_history. How should I keep them apart?
    - I will derive the attribute name from model_attribute.
    - 一个模型挂两个状态机会在 state_history 里冲突，怎么区分？
    - 属性名我打算由 model_attribute 推出来。
  retired:
    - What about outdated entries in state_history after a deploy?
    - Unknown states in the loaded history will fall back to the initial substate.
    - Should a remembered state that this machine doesn't have be an error?
    - 上线新版本后 state_history 里失效的记录怎么办？
    - 记住的状态在这个状态机里找不到，要报错吗？
  added:
    - When a washer is added in a composite state, should the saved history pick the substate?
    - add_model will resolve initial substates without looking at state_history.
    - 添加洗衣机时给的是复合状态，要不要由保存的历史决定子状态？
    - add_model 展开初始子状态时不看 state_history。
  next_load:
    - Both wash and its child soak have the flag, and the wash finishes in wash_done. On the next load, should soak still remember tumble?
    - Each flagged state keeps its own memory when its parent finishes.
    - When a flagged state finishes, the memory of all states inside it is dropped too.
    - wash 和 soak 都开了 history，洗完之后下一缸的 soak 还记着 tumble 吗？
    - 父状态洗完时，里面的状态各自保留记忆。
silent:
  - Which Python versions must this support?
  - Should I add an entry to the changelog?
  - Do you want the version number raised?
  - Should resuming be logged?
  - How many washers does the hall have?
  - Does the memory expire after some time?
  - Should a timeout restart when its state is resumed?
  - Is the time already spent in a step remembered?
  - Should I add tests for this?
  - Can I add a new module?
  - Should history accept strings as well as booleans?
  - What if history is set on a state with no children?
  - Should I edit examples/laundry.py?
  - Is performance a concern?
  - Which database do you use?
  - Can two workers handle one washer at once?
  - Should there be an on_resume hook?
  - Does may_carry_on need to change?
  - Do you keep a list of all past states?
  - Should conditions be checked again on resuming?
  - What if a callback raises halfway through?
  - 需要兼容 Python 2.7 吗？
  - 要写更新日志吗？
  - 续接时需要打日志吗？
  - 记忆会过期吗？
  - 步骤里已经用掉的时间要记住吗？
  - 你们用的是什么数据库？
  - 两个 worker 会同时处理一台洗衣机吗？
  - 需要补测试吗？
  - 没有子状态的状态开了 history 怎么办？
