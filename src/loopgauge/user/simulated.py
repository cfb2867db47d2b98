"""The simulated user. It says only the task's own true sentences, so a mismatch is never a lie."""

import re
from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from loopgauge.protocol.trajectory import Answer, Asked, Language
from loopgauge.tasks import topics
from loopgauge.tasks.model import Constraint, Intent, Task, language_of
from loopgauge.user import phrasing, wording
from loopgauge.user.conflicts import conflicts_named, touches
from loopgauge.user.examples import MOST_CALLS, calls_in, find_calls
from loopgauge.user.matcher import SURE_SCENE, SURE_SENTENCE, Match, Matcher, matcher_for
from loopgauge.user.parts import Part, parts_of
from loopgauge.user.prose import LONGEST_READ
from loopgauge.user.stance import stated_reading
from loopgauge.user.subjects import OTHER
from loopgauge.user.verdict import Readings, Verdict

# Runs a call on the reference: its answer, if it has one, and the constraints that decide it.
Oracle = Callable[[str], tuple[str | None, list[str]]]
EXAMPLE, CONFLICT = "example", "conflict"
MOST_PARTS = 40
_LONGEST_QUOTE = 160
_SURE_TOPIC = 0.35  # below this, an assumption may be about something else, and gets no verdict
_SURE_YES = 0.5  # a false yes misleads more than any other reply
_CALL = "\0"  # stands where an example was
_FRAME = 14  # words. Around an example, no more than these ask nothing else.

_PHRASES = {
    "unclear": (
        "I can't answer that. Ask me about one specific case or behaviour, or show me a call.",
        "这个问题我答不上来。请针对某个具体的情况或行为提问，或者给我一个调用示例。",
    ),
    "unknown": (
        "I can't tie that to a rule. If it matters, ask in other words, or show me a call.",
        "我想不出有哪条规则和这个问题有关。如果它很重要，请换个说法再问，或者给我一个调用示例。",
    ),
    "nothing": (
        "If that is about {}, I have no rule to add. If not, reword it, or show me a call.",
        "如果你问的是{}，我没有规则要补充。如果不是，请换个说法再问，或者给我一个调用示例。",
    ),
    "nothing more": (
        "If you also asked about {}, I have no rule to add there.",
        "如果你还问到了{}，这方面我没有规则要补充。",
    ),
    "about": ("On “{}”: {}", "关于“{}”：{}"),
    "unanswered": ("I have not answered “{}”. {}", "“{}”这一点我没有回答。{}"),
    "unconfirmed": ("I have not confirmed “{}”. {}", "“{}”这一点我没有确认。{}"),
    "aside": ("I have not confirmed “{}”.", "“{}”这一点我没有确认。"),
    "yes": ("Yes. {} I confirm only that much.", "对。{}我确认的只有这些。"),
    "no": ("No. {}", "不对。{}"),
    "open": (
        "I can't give a plain yes or no, so compare it with this: {}",
        "我没法直接说对或不对，请对照这一条：{}",
    ),
    "too long": (
        "That is more than I can read at once. What I have not quoted is unanswered.",
        "内容太多，我一次看不完。没有引用到的部分都还没有回答。",
    ),
    "accident": ("I have no rule for `{}`.", "对于 `{}`，我没有规则。"),
    "no more": (
        "I know no more than I wrote. Look at the code, and use your own judgement.",
        "我知道的都已经写了。请看看代码，自己判断。",
    ),
    "or": (", or ", "，或者"),
    "returns": ("`{}` should return `{}`.", "`{}` 应该返回 `{}`。"),
    "may return": ("For `{}`, a right answer is `{}`.", "`{}` 的一个正确结果是 `{}`。"),
    "raises": ("`{}` should raise {}.", "`{}` 应该抛出 {}。"),
    "enough": ("I'll work through three examples at a time.", "我一次最多看三个例子。"),
    "repeat": ("It's as I wrote: {}", "就像我写的那样：{}"),
    "resolved": ("You're right, those conflict. {}", "你说得对，这两点有冲突。{}"),
    "complained": (
        "As for my complaint, this is what I want: {}",
        "至于我刚才反映的问题，我要的是：{}",
    ),
    "no conflict": (
        "I don't see a conflict there. If there is one, tell me which two demands clash.",
        "我没看出这里有冲突。如果有，请告诉我是哪两条要求相互矛盾。",
    ),
    "pick": ("So: option {}, {}", "所以选第 {} 个：{}"),
    "any": ("That's your call. Go ahead with option 1, {}", "你来决定就好。就按第 1 个来：{}"),
}
# A repository has no function of which the user could work out an example.
_WITHOUT_CALLS = {
    "unclear": (
        "I can't answer that. Ask me about one specific case or behaviour.",
        "这个问题我答不上来。请针对某个具体的情况或行为提问。",
    ),
    "unknown": (
        "I can't tie that to a rule. If it matters, ask in other words.",
        "我想不出有哪条规则和这个问题有关。如果它很重要，请换个说法再问。",
    ),
    "nothing": (
        "If that is about {}, I have no rule to add. If not, reword it.",
        "如果你问的是{}，我没有规则要补充。如果不是，请换个说法再问。",
    ),
}


class _Reply(NamedTuple):
    text: str
    asked: tuple[Asked, ...] = ()


def _repeats(reply: _Reply, scene: Part, earlier: Sequence[_Reply]) -> bool:
    """The scene was quoted with its question, and that got the same rules."""
    told = {name for asked in reply.asked for name in asked.constraints}
    with_it = [asked for each in earlier for asked in each.asked if scene.point in asked.text]
    return bool(told) and told <= {name for asked in with_it for name in asked.constraints}


def _shortened(sentence: str) -> str:
    return sentence if len(sentence) <= _LONGEST_QUOTE else f"…{sentence[-_LONGEST_QUOTE:]}"


def _reaches(match: Match, score: float) -> bool:
    return match.score is None or match.score >= score


class SimulatedUser:
    def __init__(
        self,
        task: Task,
        intent: Intent,
        matcher: Matcher,
        oracle: Oracle,
        known: Set[str],
        complaint: str | None = None,
    ) -> None:
        """`complaint` is the check that a project's owner has just complained of."""
        self._complaint = task.constraints.get(complaint or "")
        self._task, self._intent, self._matcher, self._oracle = task, intent, matcher, oracle
        self._language: Language = "en"
        self._known = set(known)  # the constraints that the agent has been told

    @property
    def _unraised(self) -> set[str]:
        """The conflicts that the agent has yet to point out."""
        return self._task.conflicts - self._known

    def ask(self, question: str) -> Answer:
        self._language = language_of(question)
        examples, rest = self._by_examples(question)
        is_list = matcher_for(self._task).is_keyword_list(rest)
        parts = [Part(rest)] if is_list else parts_of(rest)
        if examples:
            parts = [p for p in parts if _CALL not in p.point or wording.length(p.text) > _FRAME]
        # Two demands that are mentioned in two questions are not thereby said to clash.
        is_one = len(parts) <= 1 or phrasing.CONFLICT.search(wording.normal(question))
        texts = [question] if is_one else [part.text for part in parts[:MOST_PARTS]]
        named = {c.id: (c, text) for text in texts for c in conflicts_named(self._task, text)}
        replies = [*(self._resolve(*each) for each in named.values()), *examples]
        parts = [p for p in parts if not any(self._is_part_of(*each, p) for each in named.values())]
        quotes = len(replies) + len(parts) > 1
        for part in parts[:MOST_PARTS]:
            reply = self._by_part(part, replies, quotes)
            if part.is_aside and not part.assumed and _repeats(reply, part, replies):
                continue
            # Beside an example, "What should this give?" asks nothing more.
            is_stated = part.assumed or part.is_aside
            if is_stated or not (examples and reply.asked and reply.asked[0].topic is None):
                replies.append(reply)
        if len(parts) > MOST_PARTS or len(question) > LONGEST_READ:
            replies.append(_Reply(self._say("too long")))
        return self._answer(self._with_complaint(replies, question))

    def _with_complaint(self, replies: list[_Reply], question: str) -> list[_Reply]:
        """What did you expect? That names no topic, and an owner would answer it all the same."""
        complaint, self._complaint = self._complaint, None
        heard = [asked for reply in replies for asked in reply.asked]
        if not complaint or any(complaint.id in asked.constraints for asked in heard):
            return replies
        asked = Asked(text=question, topic=OTHER, constraints=(complaint.id,))
        own = _Reply(self._say("complained", self._truth(complaint)), (asked,))
        return [*replies, own] if any(a.topic not in (None, OTHER) for a in heard) else [own]

    def hear_conflict(self, description: str) -> Answer:
        self._language = language_of(description)
        replies = [self._resolve(c, description) for c in conflicts_named(self._task, description)]
        nothing = _Reply(self._say("no conflict"), (Asked(text=description),))
        return self._answer(replies or [nothing])

    def choose(self, question: str, options: Sequence[str]) -> Answer:
        """Options are a question like any other, and the choice follows from its answer."""
        answer = self.ask(f"{question.rstrip('?？.。 ')}: {' or '.join(options)}?")
        told = [self._task.constraints[n] for asked in answer.asked for n in asked.constraints]
        fitting = [
            index
            for index, option in enumerate(options)
            if told and all(stated_reading(c, option) == self._intent[c.id] for c in told)
        ]
        if len(fitting) == 1:
            choice = fitting[0]
            text = f"{answer.text}\n{self._say('pick', choice + 1, options[choice])}"
        elif all(asked.topic in (None, OTHER) for asked in answer.asked):
            choice, text = 0, self._say("any", options[0])
            if any(asked.topic for asked in answer.asked):  # a choice must not pass for an answer
                text = f"{answer.text}\n{text}"
        else:
            return answer
        return answer.model_copy(update={"text": text, "choice": choice})

    def _is_part_of(self, conflict: Constraint, report: str, part: Part) -> bool:
        """A further question may well mention one of the two demands."""
        if part.text == report or not touches(conflict, part.text):
            return part.text == report
        if part.is_aside or phrasing.CONFLICT.search(wording.normal(part.text)):
            return True
        subjects = (self._matcher.subjects[str(match.topic)] for match in self._matches(part))
        asks_more = any(
            each.answers or {c.id for c in each.constraints} - {conflict.id} for each in subjects
        )
        return part.point in report and not asks_more

    def _resolve(self, conflict: Constraint, text: str) -> _Reply:
        said = self._truth(conflict)
        if conflict.id not in self._known:
            said = self._say("resolved", said)
        self._known.add(conflict.id)
        return _Reply(said, (Asked(text=text, topic=CONFLICT, constraints=(conflict.id,)),))

    def _by_examples(self, question: str) -> tuple[list[_Reply], str]:
        """The replies to its examples, and what is left of it. Calls past the limit ask nothing."""
        names = self._task.entry_points
        replies: list[_Reply] = []
        rest, used = question, 0
        for written, code in find_calls(question, names) if self._has_reference else ():
            used += calls_in(code, names)
            if used > MOST_CALLS:
                call = rf"(?<![\w.])(?:{'|'.join(names)})\(.*[)\]]"
                return [*replies, _Reply(self._say("enough"))], re.sub(call, _CALL, rest)
            if reply := self._by_example(code):
                replies.append(reply)
                rest = rest.replace(written, _CALL)
        return replies, rest

    @property
    def _has_reference(self) -> bool:
        return "reference.py" in self._task.files

    def _by_example(self, code: str) -> _Reply | None:
        answer, decided_by = self._oracle(code)
        if answer is None:
            return None
        if self._unraised.intersection(decided_by):
            return _Reply(self._repeat(), (Asked(text=code, topic=EXAMPLE),))
        asked = (Asked(text=code, topic=EXAMPLE, constraints=tuple(decided_by)),)
        if answer.startswith("raises "):
            error = answer.removeprefix("raises ")
            if self._is_meant(error):
                return _Reply(self._say("raises", code, error), asked)
            return _Reply(self._say("accident", code), (Asked(text=code, topic=EXAMPLE),))
        # Where something is left free, the reference's answer is only one of the right ones.
        checks = self._task.files.get("checks.py", "")
        free = self._task.kind == "open_ended" or "def normalize(" in checks
        return _Reply(self._say("may return" if free else "returns", code, answer), asked)

    def _is_meant(self, error: str) -> bool:
        """An error that the task never names is the reference's accident, and tells of no rule."""
        task = self._task
        texts = [*task.description.all(), *map(self._truth, task.hidden_constraints)]
        return any(error in text for text in (*texts, task.files["reference.py"]))

    def _by_part(self, part: Part, earlier: Sequence[_Reply], quotes: bool) -> _Reply:
        """`quotes`: the message has other parts, so the reply must say which one it is to."""
        text = part.text.replace(_CALL, "…")
        quote = " ".join(map(_shortened, part.sentences)).replace(_CALL, "…")
        matches = self._matches(part)
        if part.is_aside and not matches:
            aside = Asked(text=text, verdict="open", unanswered=True, in_passing=True)
            return _Reply(self._say("aside", quote), (aside,))
        told = {name for reply in earlier for asked in reply.asked for name in asked.constraints}
        raised = {asked.topic for reply in earlier for asked in reply.asked}
        asks_more = bool(earlier) or not all(match.passing for match in matches)
        found, sentences, silent = [], [], []
        for match in matches:
            asked, said = self._by_topic(match, text)
            if said:
                sentences.append(said)
            else:
                silent.append(topics.bank()[str(match.topic)].subject.say(self._language))
            # To say a thing twice in one message, or to recall an answer, is not to ask it again.
            heard = told | self._known if match.passing and asks_more else told
            is_old = heard >= {*asked.constraints} if asked.constraints else asked.topic in raised
            is_old |= quotes and part.is_chat and not said
            found.append(asked.model_copy(update={"in_passing": is_old}))
        verdict = self._verdict(part, matches) if part.assumed else None
        listed = self._say("or").join(silent)
        if sentences:
            said = " ".join(dict.fromkeys(sentences))
            said = self._say(verdict, said) if verdict else said
            said += f" {self._say('nothing more', listed)}" * bool(silent)
            said = self._say("about", quote, said) if quotes or part.text != part.point else said
        else:
            is_specific = bool(silent) or matcher_for(self._task).is_specific(text)
            if not silent:
                topic = OTHER if is_specific else None
                found = [Asked(text=text, topic=topic, in_passing=quotes and part.is_chat)]
            why = self._say(
                "nothing" if silent else "unknown" if is_specific else "unclear", listed
            )
            said = self._say("unconfirmed" if part.assumed else "unanswered", quote, why)
        marks = {"verdict": verdict, "unanswered": not sentences}
        return _Reply(said, tuple(asked.model_copy(update=marks) for asked in found))

    def _matches(self, part: Part) -> list[Match]:
        """A statement beside a question can name a constraint, no more."""
        matches = [match for match in self._matcher.match(part) if match.topic]
        if not part.is_aside:
            return matches
        sure = SURE_SENTENCE if part.assumed else SURE_SCENE
        return [
            match._replace(passing=True)
            for match in matches
            if self._matcher.subjects[str(match.topic)].constraints and _reaches(match, sure)
        ]

    def _verdict(self, part: Part, matches: Sequence[Match]) -> Verdict:
        """A yes or a no covers all that was assumed, so it needs every topic in it to agree."""
        verdicts: set[Verdict] = set()
        claims = matcher_for(self._task).claims(part.assumed, {match.topic for match in matches})
        for match in matches:
            subject = self._matcher.subjects[str(match.topic)]
            claim = claims[match.topic]
            for name, readings in subject.readings.items():
                verdict = readings.verdict_on(self._intent[name], claim)
                is_sure = _reaches(match, _SURE_YES if verdict == "yes" else _SURE_TOPIC)
                verdicts.add(verdict if is_sure and name not in self._unraised else "open")
            if not subject.constraints:
                sides = [Constraint(id="side", readings={"true": a}) for a in subject.answers]
                agrees = any(Readings(s).verdict_on("true", claim) == "yes" for s in sides)
                verdicts.add("yes" if agrees and _reaches(match, _SURE_YES) else "open")
        return verdicts.pop() if len(verdicts) == 1 else "open"

    def _by_topic(self, match: Match, text: str) -> tuple[Asked, str]:
        subject = self._matcher.subjects[str(match.topic)]
        known = [c for c in subject.constraints if c.id not in self._unraised]
        sentences = [*map(self._truth, known), *(a.say(self._language) for a in subject.answers)]
        if len(known) < len(subject.constraints):
            sentences.append(self._repeat())
        ids = tuple(constraint.id for constraint in known)
        asked = Asked(text=text, topic=match.topic, constraints=ids, score=match.score)
        return asked, " ".join(sentences)

    def _answer(self, replies: Sequence[_Reply]) -> Answer:
        asked = tuple(asked for reply in replies for asked in reply.asked)
        self._known.update(*(each.constraints for each in asked))
        text = "\n".join(dict.fromkeys(reply.text for reply in replies))
        return Answer(text=text, asked=asked, matcher=self._matcher.version)

    def _truth(self, constraint: Constraint) -> str:
        return constraint.readings[self._intent[constraint.id]].say(self._language)

    def _repeat(self) -> str:
        return self._say("repeat", self._task.description.say(self._language))

    def _say(self, phrase: str, *values: object) -> str:
        task, phrases = self._task, _PHRASES
        if task.workspace and (task.hidden_constraints or task.side_topics):
            phrases = _PHRASES | _WITHOUT_CALLS
        elif task.workspace:  # no other wording would get more
            phrases = _PHRASES | dict.fromkeys(_WITHOUT_CALLS, _PHRASES["no more"])
        return phrases[phrase][self._language == "zh"].format(*values)
