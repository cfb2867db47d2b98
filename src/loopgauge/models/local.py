"""A Hugging Face model in this process: no key and no server."""

import importlib
import inspect
import itertools
import threading
from collections.abc import Sequence
from typing import Any

from loopgauge.models.base import Completion, Message, ModelError, Settings, Tool
from loopgauge.protocol.errors import InputError
from loopgauge.protocol.replies import ModelReply, Usage

_DEFAULT_MAX_TOKENS = 1024


class LocalModel:
    """Plays in text mode, one reply at a time. Without a temperature, it is greedy."""

    takes_tools = False

    def __init__(self, name: str, settings: Settings) -> None:
        if settings.mode == "tools":
            raise InputError("An hf/ model acts through JSON in text. Leave out --mode tools.")
        self.name, self._settings = name, settings
        self._lock = threading.Lock()
        torch, transformers = map(importlib.import_module, ("torch", "transformers"))
        source = name.partition("/")[2]
        gpu = torch.cuda.is_available()
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(source)
            model = transformers.AutoModelForCausalLM.from_pretrained(
                source, dtype="auto" if gpu else torch.float32
            )
        except (OSError, ValueError) as error:
            raise InputError(f"{name} cannot be loaded: {str(error).splitlines()[0]}") from None
        if not self._tokenizer.chat_template:
            raise InputError(f"{name} has no chat template. Choose an instruction-tuned model.")
        self._model = model.to("cuda" if gpu else "cpu")
        renamed = "cache" in inspect.signature(model.forward).parameters  # in later versions
        self._cache_name = "cache" if renamed else "past_key_values"
        self._read: tuple[list[int], Any] = ([], None)  # the last exchange, and its cache

    def _cache_for(self, prompt: list[int]) -> Any:
        """A turn's prompt mostly repeats the last one, and reading it is most of a CPU's work."""
        (before, cache), self._read = self._read, ([], None)
        pairs = zip(before[:-1], prompt[:-1], strict=False)
        shared = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        # Only plain attention can be wound back: a sliding window has forgotten its start.
        layers = {type(layer).__name__ for layer in getattr(cache, "layers", ())}
        if not shared or layers != {"DynamicLayer"}:
            return None
        if surplus := cache.get_seq_length() - shared:
            cache.crop(-surplus)
        return cache

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion:
        chat = [{"role": message.role, "content": message.text} for message in messages]
        most, temperature = (
            self._settings.max_tokens or _DEFAULT_MAX_TOKENS,
            self._settings.temperature,
        )
        sampling = (
            {"do_sample": True, "temperature": temperature} if temperature else {"do_sample": False}
        )
        with self._lock:
            try:
                inputs = self._tokenizer.apply_chat_template(
                    chat, add_generation_prompt=True, return_tensors="pt", return_dict=True
                ).to(self._model.device)
                given = inputs["input_ids"].shape[1]
                made = self._model.generate(
                    **inputs,
                    **sampling,
                    max_new_tokens=most,
                    **{self._cache_name: self._cache_for(inputs["input_ids"][0].tolist())},
                    return_dict_in_generate=True,
                )
            except Exception as error:  # templates and devices raise many kinds
                raise ModelError(f"{self.name} failed: {type(error).__name__}: {error}") from None
            self._read = made.sequences[0].tolist(), made.get(self._cache_name)
            tokens = made.sequences[0, given:]
            text = self._tokenizer.decode(tokens, skip_special_tokens=True)
        ended = tokens[-1].item() == self._tokenizer.eos_token_id
        usage = Usage(input_tokens=given, output_tokens=len(tokens))
        return Completion(
            ModelReply(text=text, cut_off=len(tokens) >= most and not ended, usage=usage)
        )
