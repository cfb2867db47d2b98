"""Divides a message into its parts: each question or assumption, with the words that belong to it.

Greetings, headings and sign-offs belong to no part. Every other sentence is in one, and a statement
that does not clearly set the scene for a question is a part of its own.
"""

import itertools
import re
from dataclasses import dataclass, field

from loopgauge.user import phrasing, wording
from loopgauge.user.asking import is_assumption
from loopgauge.user.prose import Sentence, sentences_of

# A statement that is put to the reader: "..., right?"
_TAG = re.compile(
    r"[,;—–-] ?(is (that|this) )?(right|correct|ok|okay|yes|fine|agreed)( with you)?\?"
    r"|(对吗|对吧|是吧|对不对|没错吧|没问题吧|,(可以|行|好|是这样)[吗吧])"
)
_PLAN = re.compile(
    r"\b(i|we) (will|would|shall|am going to|plan|intend|am (planning|inclined|leaning|\w+ing)"
    r"|take it|expect|suppose|think|believe|propose)\b|\bmy (plan|default|inclination)"
    r"|\bunless (you|i hear|told)|\bto confirm\b|除非你|确认一下"
    r"|\bi (also|then|just) (plan|intend|take it|expect)|\bi am (also|just|then) \w+ing"
    r"|我(这边)?[也都还则]?(会|将|就|先|打算|准备|计划|倾向|的理解|直接|一律|按|不会|不打算|当[作成])"
)
_PLANS_FOLLOW = re.compile(r"\b(plan|defaults|confirm|object)\b|打算|计划|方案|异议|默认|确认")
# It goes on with the question before it.
_GOES_ON = re.compile(
    r"\(?(or|if (so|not|yes)|otherwise|i\.e|e\.g|for (example|instance)|that is|in other words)\b"
    r"|还是|或者|如果[不]?是[,的]|否则|比如|例如|也就是"
)
_CHAT = re.compile(
    r"\b(thanks?|thank you|cheers|regards|hi|hello|hey|questions?|clarif\w+|get started|once you"
    r"|before i|let me know|go ahead|proceed|start(ed)? (coding|writing|implementing|on)|things?"
    r"|points?|details?|answers?|correct me|(write|implement|build) (it|this|the \w+)"
    r"|hear back|pin down|couple|few|unclear|check|description|spec|once i|defaults above|above"
    r"|(all )?(sounds?|looks?) (good|right|ok\w*))\b"
    r"|谢谢|多谢|感谢|你好|您好|问题|确认|动手|开始|告诉我|指正|纠正|几点|回复|辛苦"
    r"|请教|描述|如?无异议|按?(上面|以上|上述)的?(理解|假设)?"
)
_EXPLAINS = re.compile(r"^(that|this|it|so|because|since)\b|^(这|因为|也就|所以)")
# It says what the code is to do, without saying who will make it so.
_CLAIM = re.compile(
    r"\b(will|shall|should|must|going to|counts? as|(treated|read|taken|counted) as"
    r"|wins?|raises?)\b|一律|[算当视看][作成为]|直接|将会|会被|应该|应当|为准|我不?[用取设扣计返把只]|按.{1,12}(处理|算|理解)"
)
# It puts a case, or recalls what the user wrote.
_SCENE = re.compile(
    r"^(suppose|say|imagine|consider|take|let us|e\.g|for (example|instance)|some|there)\b"
    r"|\b(may|might|could|sometimes|you (say|said|mention\w*|wr[io]te))\b"
    r"|\b(description|spec|task|example|sign) (says|mentions|shows|does not|only)"
    r"|^(假如|比如|例如|有[些的时])|可能|(你|描述里?|题目里?)(说|提到|没)"
)
_ANNOUNCES = re.compile(
    r"\b(questions?|clarif\w+|before i|thanks?|thank you|let me know|(few|couple of) \w+)\b"
    r"|几个|几点|请教|动手|谢谢|告诉我"
)
_GUESS = re.compile(r"\b(assum|guess|expect|lean|inclin|default|would)|倾向|猜|默认|假设")
_FREE_CLAIMS = 3  # beside the questions. More are a list of guesses, and cost as assumptions do.
_OWN_WORDS = 2  # with no more than these, a sentence means nothing alone


@dataclass
class Part:
    point: str  # the sentence that asks or assumes
    assumed: str = ""  # the words of it that state an assumption
    before: list[str] = field(default_factory=list)  # a label, or the case that it asks about
    after: list[str] = field(default_factory=list)  # options, examples and reasons
    is_aside: bool = False  # a statement beside what is asked, which may only set the scene

    @property
    def is_chat(self) -> bool:
        """It may be no more than talk about the message itself."""
        plain = wording.normal(self.point)
        return "?" not in plain and bool(_CHAT.search(plain))

    @property
    def sentences(self) -> list[str]:
        return [*self.before, self.point, *self.after]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def parts_of(message: str) -> list[Part]:
    """Never empty: a message that has no question and no statement is one part."""
    sentences = sentences_of(message)
    parts = _points(sentences)
    if not parts:
        return [Part(message)]
    holders = {text: part for part in parts for text in part.sentences}
    asides: dict[str, Part] = {}
    for sentence in filter(_has_content, sentences):
        text, holder = sentence.text, holders.get(sentence.text)
        if holder is None:
            is_heard = all(claim in holders for claim in _claims(text))
            is_heard |= _only_announces(sentence, sentences)
        else:
            is_heard = text == holder.point or _belongs(sentence, holder)
        if not is_heard:
            is_claim = _is_claim(sentence)
            asides[text] = Part(text, text * is_claim, is_aside=True)
            if holder and is_claim and _own_words_in(holder.point) > 1:  # it would blur a question
                holder.before = [each for each in holder.before if each != text]
                holder.after = [each for each in holder.after if each != text]
    for part in [aside for aside in asides.values() if aside.assumed][_FREE_CLAIMS:]:
        part.is_aside = False
    return [*parts, *asides.values()]


def _points(sentences: list[Sentence]) -> list[Part]:
    """The questions and assumptions, each with the statements next to it."""
    asks = any(_asks(s) or _assumes(s) for s in sentences)
    parts: list[Part] = []
    owners: dict[Sentence | None, Part] = {}
    waiting: list[str] = []  # statements that the next question may be about
    for _, group in itertools.groupby(sentences, lambda sentence: sentence.block):
        block = list(group)
        first = block[0]
        has_point = any(_asks(s) or _assumes(s) for s in block)
        last = owners.get(first.lead)
        if last and not last.assumed and not has_point:  # an option, under its question
            last.after += [sentence.text for sentence in block]
            continue
        # What stands in a list is meant to be answered, whatever its form.
        is_listed = first.kind in ("item", "row") and not _leads(block[-1], sentences)
        stands_alone = not has_point and first.kind != "code" and (is_listed or not asks)
        earlier, waiting, last = waiting, [], None
        for sentence in block:
            is_point = _asks(sentence) or _assumes(sentence) or _assumes_more(sentence, last)
            if _is_frame(sentence, sentences):
                continue
            if last and (_continues(sentence, last) if is_point else sentence is block[-1]):
                last.after += [*waiting, sentence.text]
                last.assumed += sentence.text * _assumes(sentence)
                waiting = []
            elif is_point or (stands_alone and not _is_label(sentence, block)):
                is_led = _own_words(sentence) <= 2 * _OWN_WORDS and not (waiting or last)
                assumes = _assumes(sentence) or not _asks(sentence)
                before, waiting = earlier[-2:] if is_led else waiting, []
                for point in _claims(sentence.text) if assumes else [sentence.text]:
                    last, before = Part(point, point * assumes, before), []
                    parts.append(last)
            else:
                waiting.append(sentence.text)
            if last:
                owners[sentence] = last
    return parts


def _has_content(sentence: Sentence) -> bool:
    is_title = sentence.kind == "heading" and sentence.plain[-1:] not in ".。"
    return sentence.kind != "code" and not is_title and _own_words(sentence) > 1


def _is_claim(sentence: Sentence) -> bool:
    is_put = sentence.has(_SCENE) or "?" in sentence.plain
    return _assumes(sentence) or (sentence.has(_CLAIM) and not is_put)


def _only_announces(sentence: Sentence, sentences: list[Sentence]) -> bool:
    """It stands over a list or a table, or is talk about the message itself."""
    if _leads(sentence, sentences) and sentence.introduces:
        return sentence.kind == "row" or not sentence.has(_CLAIM) or _is_frame(sentence, sentences)
    return _is_frame(sentence, sentences) and sentence.has(_ANNOUNCES) and not sentence.has(_CLAIM)


def _belongs(sentence: Sentence, part: Part) -> bool:
    """It goes on with the question, is one of its options, or clearly sets its scene."""
    if _asks(sentence) or _assumes(sentence) or _GOES_ON.match(sentence.plain):
        return True
    if _is_claim(sentence):
        return False
    is_label = sentence.plain[-1:] not in ".。!"
    return is_label or sentence.has(_SCENE) or wording.share_in(sentence.text, part.point) >= 0.5


def _asks(sentence: Sentence) -> bool:
    if sentence.kind == "code":
        return False
    forms = (phrasing.UNMARKED_QUESTION, phrasing.REQUEST, phrasing.PUZZLED)
    return "?" in sentence.plain or any(map(sentence.has, forms))


def _assumes(sentence: Sentence) -> bool:
    if sentence.kind == "code":
        return False
    if is_assumption(sentence) or sentence.has(_TAG):
        return True
    if "?" in sentence.plain and sentence.has(phrasing.INTERROGATIVE):
        return "assum" in sentence.plain
    is_listed = sentence.kind == "item" and sentence.lead and sentence.lead.has(_PLANS_FOLLOW)
    return sentence.has(_PLAN) or bool(
        is_listed and "?" not in sentence.plain and not sentence.introduces
    )


def _assumes_more(sentence: Sentence, last: Part | None) -> bool:
    """In a paragraph, what follows an assumption is another, unless it explains the first."""
    is_after_one = last is not None and last.assumed == last.point and sentence.kind == "prose"
    return is_after_one and _own_words(sentence) > _OWN_WORDS and not sentence.has(_EXPLAINS)


def _claims(text: str) -> list[str]:
    """Semicolons divide assumptions, if each side can stand alone."""
    claims = [claim.strip() for claim in re.split(r"; |；", text)]
    return claims if all(wording.length(claim) > 3 for claim in claims) else [text]


def _own_words(sentence: Sentence) -> float:
    return _own_words_in(sentence.plain)


def _own_words_in(text: str) -> float:
    plain = _CHAT.sub(" ", phrasing.ASKING.sub(" ", wording.normal(text)))
    return wording.length(" ".join(wording.content_words(plain)))


def _leads(sentence: Sentence, sentences: list[Sentence]) -> bool:
    following = sentences[sentence.place + 1 : sentence.place + 2]
    return any(other.lead is sentence for other in following)


def _is_label(sentence: Sentence, block: list[Sentence]) -> bool:
    return sentence is not block[-1] and _own_words(sentence) <= _OWN_WORDS


def _is_frame(sentence: Sentence, sentences: list[Sentence]) -> bool:
    """A greeting, a sign-off, or what announces a list."""
    if sentence.has(phrasing.GREETING) and _own_words(sentence) <= 2 * _OWN_WORDS:
        return "?" not in sentence.plain
    if sentence.kind == "code" or len(sentences) == 1:
        return False
    if _leads(sentence, sentences) and "?" not in sentence.plain:
        announces = (_CHAT, _PLAN, _PLANS_FOLLOW, phrasing.ASSUMPTIONS_FOLLOW)
        if sentence.kind == "row" or (sentence.introduces and any(map(sentence.has, announces))):
            return True
    if sentence.kind != "prose":
        return False
    is_chat = sentence.has(_CHAT) or sentence.has(phrasing.INVITATION)
    if "?" in sentence.plain:
        return (is_chat or sentence.has(phrasing.APPROVAL)) and _own_words(sentence) < 1
    return is_chat and _own_words(sentence) <= (0.5 if _assumes(sentence) else 2 * _OWN_WORDS)


def _continues(sentence: Sentence, part: Part) -> bool:
    """As "Or should it raise?" and "Is that right?" do, and a guess at the answer."""
    if _GOES_ON.match(sentence.plain):
        return True
    if _assumes(sentence):
        is_guess = sentence.has(_GUESS) and _own_words(sentence) <= 2 * _OWN_WORDS
        is_near = is_guess or wording.share_in(sentence.text, part.point) > 0
        is_answer = (sentence.kind != "prose" and is_near) or _own_words(sentence) <= 1
        return not part.assumed and is_answer
    return _own_words(sentence) < 1
