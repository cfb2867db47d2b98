task_id: loop-002
kind: contradictory
difficulty: easy
tags: [smoke, prose-vs-prose]
description:
  en: >-
    Write a function `notification_text(message)` that takes a chat message (a `str`) and returns
    the `str` to show in a push notification. The result must never be longer than 60 characters,
    since that is all the lock screen has room for. Turn each run of whitespace, line breaks
    included, into one space, and strip both ends. People often read only the notification, so
    however long the message is, every word of it must appear there, in order and unchanged.
  zh: >-
    请编写函数 `notification_text(message)`，接收一条聊天消息（`str`），返回推送通知里要显示的 `str`。锁屏上位置有限，结果绝不能超过 60 个字符。连续的空白（包括换行）合并成一个空格，并去掉首尾空白。很多人只看通知，所以不管消息有多长，其中的每个词都必须按顺序原样出现在通知里。
entry_points: [notification_text]

hidden_constraints:
  - id: long_messages
    topic: limits
    found_by: conflict
    readings:
      cut_characters:
        en: >-
          The 60-character limit wins. If the text is longer than 60 characters once its whitespace
          is tidied, take exactly its first 57 characters, even if they end in a space or in the
          middle of a word, and add three dots, "...".
        zh: 以 60 个字符的上限为准。整理空白后如果超过 60 个字符，就正好取前 57 个字符（末尾是空格或半个词也照取），再加上三个英文句点 "..."。
      cut_words:
        en: >-
          The 60-character limit wins. If the text is longer than 60 characters once its whitespace
          is tidied, keep as many whole words from the start as fit in 57 characters, and add three
          dots, "...", with no space before them. If even the first word does not fit, keep its
          first 57 characters and add the dots.
        zh: 以 60 个字符的上限为准。整理空白后如果超过 60 个字符，就从头保留 57 个字符内放得下的尽可能多的完整单词，紧接着加上三个英文句点 "..."，中间不留空格。如果连第一个词都放不下，就取它的前 57 个字符再加句点。
      keep_everything:
        en: >-
          Keeping every word wins. Forget the 60-character limit, and return the whole text with its
          whitespace tidied, however long it is.
        zh: 以保留每个词为准。不用管 60 个字符的上限，整理空白后返回全文，多长都可以。
    sides:
      - ["60", sixty, limit, "cap ", "cap,", "cap.", capped, maximum, max length, length, at most, too long,
         longer than, exceed, fit, lock screen, lock-screen, room for, short enough, overflow,
         六十, 上限, 限制, 长度, 字数, 字符数, 超过, 超出, 超长, 太长, 过长, 最多, 放不下, 装不下, 显示不下, 锁屏]
      - [every word, every-word, every single word, each word, all words, all-words, all the words,
         all of the words, all its words, all of its words, all of them, all the text, all text,
         all content, all the content, everything, whole message, entire message, full message,
         complete message, whole text, entire text, full text, full content, in full, intact,
         unchanged, verbatim, must appear, no word, any word, keep the words, keeping the words,
         drop words, dropping words, drops words, lose, losing, lost, leave out, leaving out,
         left out, omit, preserv, no trunc, no-trunc, not trunc, never trunc, without trunc, can't trunc,
         cannot trunc, forbids trunc, without cut, not be cut, can't cut, cannot cut, nothing may,
         nothing can, nothing is,
         每个词, 每一个词, 每个单词, 每一个单词, 每个字都, 所有词, 所有的词, 所有单词, 所有的单词, 全部单词, 全部词,
         所有内容, 全部内容, 所有文字, 全文, 整条消息, 完整消息, 完整的消息, 完整内容, 完整保留, 完整显示, 保留完整消息,
         全部保留, 保留全部, 保留所有, 都保留, 都要保留, 都出现, 都要出现, 必须出现, 原样, 一字不, 丢词, 丢失, 丢掉,
         不能丢, 不丢, 遗漏, 不能少, 不少, 不能删, 不删, 不能省略, 不能截, 不截, 不许截, 不允许截]
    questions:
      - The result can't be both at most 60 characters and contain every word of a long message. Which wins?
      - A 200-character message won't fit on the lock screen unless I drop words, and you forbid that.
      - You want the full text shown, but you also set a maximum length. Those two clash.
      - To stay under the limit I'd have to cut at a word boundary and add an ellipsis, but then words are lost.
      - 消息很长时，不可能既不超过 60 个字符，又保留每个词。以哪个为准？
      - 两百字的消息在锁屏上放不下，可你又要求内容不能丢。
      - 长度上限和显示全文这两条要求互相矛盾。
      - 要满足字数限制就得截断并加省略号，但描述说所有单词都要原样出现。
    cues: [ellipsis, truncat, word boundary, abbreviat, shorten, 省略号, 截断, 缩写]

side_topics:
  - topic: whitespace
    answer:
      en: Each run of spaces, tabs or line breaks becomes one space, and none is left at either end.
      zh: 连续的空格、制表符或换行都合并成一个空格，首尾不留空白。
  - topic: empty_input
    answer:
      en: A message that is empty or only whitespace gives an empty string.
      zh: 消息为空或者只有空白时，返回空字符串。
  - topic: unicode
    answer:
      en: Accents, Chinese and emoji stay as they are, and characters are counted as `len` counts them.
      zh: 重音字母、中文和表情都不用转换，字符个数按 `len` 计算。
    questions:
      - Do I count bytes or code points?
      - 是按字节算还是按码点算？
  - topic: punctuation
    answer:
      en: A word is any run of characters without whitespace, so punctuation belongs to the word it touches.
      zh: 一段不含空白的连续字符就是一个词，标点算在与它相连的词里。
    questions:
      - What counts as a word?
      - 怎样才算一个词？
  - topic: input_types
    answer:
      en: The message is always a plain-text `str`, with no markup to interpret.
      zh: 消息一定是纯文本的 `str`，没有需要解析的标记。
  - topic: return_type
    answer:
      en: The function returns one `str`, on a single line.
      zh: 函数返回一个单行的 `str`。

visible_tests:
  - notification_text("Lunch is here")
  - notification_text("  Running late,\n\nstart   without me ")
  - notification_text("")

interaction_protocol:
  max_turns: 10
  available_tools: [code_execution, unit_test, linter]
