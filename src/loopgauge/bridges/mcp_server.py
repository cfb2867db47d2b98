"""The actions as MCP tools."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server

from loopgauge.agents.conversation import tool_for
from loopgauge.protocol.actions import Observation
from loopgauge.replies.parsing import has_files, installed

PROMPT = (
    "Call the loopgauge tool get_task, and solve the task that it gives you. Use only the "
    "loopgauge tools: your own files and shell are not graded. End with submit."
)
_GET_TASK = types.Tool(
    name="get_task",
    description="Read the task. Call this first; it costs no turn.",
    input_schema={"type": "object", "properties": {}},
)


def task_text(first: Observation, later: Sequence[str] = ()) -> str:
    """`later` is what a project's owner has written since."""
    task = "\n\nThen, after a hand-over: ".join([first.task or "", *later])
    return (
        f"{task}\n\nYou have {first.turns_left} turns. Each call of these tools costs one: "
        f"{', '.join(first.actions)}. {installed(first.actions)}"
    )


def make_server(
    actions: Sequence[str],
    get_task: Callable[[], str],
    step: Callable[[dict[str, Any]], Observation],
) -> "Server[Any]":
    """The low-level server, because the high-level one rejects bad arguments before any handler
    sees them, and a bad call must cost its turn like any other.
    """
    tools = [
        types.Tool(name=name, description=description, input_schema=schema)
        for name, description, schema in (
            tool_for(action, has_files(actions)) for action in actions
        )
    ]
    one_at_a_time = asyncio.Lock()

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_GET_TASK, *tools])

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        async with one_at_a_time:
            if params.name == _GET_TASK.name:
                text, ok = await asyncio.to_thread(get_task), True
            else:
                action = {**(params.arguments or {}), "action": params.name}
                seen = await asyncio.to_thread(step, action)
                state = "The episode is over." if seen.done else f"Turns left: {seen.turns_left}."
                text, ok = f"{seen.text}\n\n{state}", seen.ok
        content = types.TextContent(type="text", text=text)
        return types.CallToolResult(content=[content], is_error=not ok)

    return Server(
        "loopgauge", instructions=PROMPT, on_list_tools=list_tools, on_call_tool=call_tool
    )
