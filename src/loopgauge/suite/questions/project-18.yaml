constraints:
  figure:
  - The threshold is applied to viability.
  - By "tested under 60", do you mean the share that came up, or the share that is alive?
  - Germination or viability?
  - 下限按生活力判断。
  - “低于 60%”是指出苗的比例还是活种子的比例？
  untested:
  - Lots without a scored test are skipped.
  - Is a lot with no germination test yet good enough to send?
  - The peas have never been tested. Can order 7 have them?
  - 没有检测结果的批次会跳过。
  - 还没做过发芽试验的批次能发吗？
  base_store:
  - Only the active store is used.
  - Is the long-term collection off limits for orders?
  - Oldest first would pick the freezer jars. Is that what you want?
  - 只使用活动库。
  - 按最老优先会选到深冻库的罐子，可以吗？
  splitting:
  - A line may span several lots.
  - Can I combine two jars to make up one accession's quantity?
  - Should a lot that is too small for the line be passed over?
  - 一行可以跨多个批次。
  - 数量不够一整行的批次要跳过吗？
  shortage:
  - An order that cannot be filled completely is refused.
  - Do you want partial reservations?
  - What if the eligible lots together have fewer than were asked for?
  - 不能全部满足的订单会被拒绝。
  - 可用批次加起来也不够申请数时怎么办？
  gives_way:
  - The newest reservation moves first.
  - If two orders hold the same lot and only one fits, who stays?
  - Should older orders keep their seed ahead of newer ones?
  - 最新的预留先被换走。
  - 两张订单占着同一批，只够一张，谁留下？
  certified:
  - If the seed is made up from a lot that is already on the certificate, is it still valid?
  - 从证书上已经列出的批次补种子，证书还有效吗？
  - A moved order loses its certificate.
  - The certificate names the lots, so can an export order be moved at all?
  - Does reallocation invalidate the phytosanitary paperwork?
  - 换了批次的订单，证书作废。
  - 证书上写明了批次，出口订单还能换吗？
  scarce:
  - The made-up quantity may exceed most_per_order.
  - Is the limit for scarce seed a hard ceiling on what leaves the bank?
  - Do I cap the Dianthus at 60?
  - 补足后的数量可以超过每单限额。
  - 稀缺种子的上限是硬性的吗？
  charges:
  - The invoice covers only the seeds that were requested.
  - Will people be billed more because our seed is weak?
  - Do the extra seeds count towards the packets charged?
  - 发票只按申请数量计费。
  - 因为种子弱而多发的部分要收钱吗？
  retest:
  - Existing reservations are resized when a lot is scored again.
  - If a later test changes the figure without failing the lot, do the picklists change?
  - Should a weaker retest increase what is held?
  - 批次再次出结果时会重算已有预留。
  - 后来的检测改变了数字但仍合格，取种单要变吗？
silent:
- Should I update the README?
- Do you want tests for the new commands?
- Should the requester be emailed?
- Should the picklist show the shelf where a jar is?
- Do you want to reserve several orders with one command?
- Should approve reserve automatically?
- Do two people use the program at once?
- Should the picklist be printable as a PDF?
- Do you weigh the seed or count it?
- Should I record who made the reservation?
- Which module should the new code go in?
- Should I refresh the backup file?
- Do you want barcodes on the packets?
- Is there a deadline for shipping?
- Should the output have colours?
- How many orders do you get in a year?
- Do requesters sign a transfer agreement?
- Which courier do you use?
- 需要更新 README 吗？
- 要给新命令写测试吗？
- 要发邮件通知申请方吗？
- 取种单要显示罐子在哪个架子上吗？
- 批准时要自动预留吗？
- 会有两个人同时用这个程序吗？
- 要记录是谁操作的吗？
- 种子袋上要印条形码吗？
- 一年有多少订单？
- 用哪家快递？
