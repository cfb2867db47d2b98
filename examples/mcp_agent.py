"""loopgauge run --tasks loop-001 --agent 'mcp:python examples/mcp_agent.py {url}'"""

import asyncio
import sys

from mcp import Client


async def main(url):
    async with Client(url) as client:
        task = await client.call_tool("get_task", {})
        print(task.content[0].text)
        code = "def merge(x, y): return list({*x, *y} - {None})"
        await client.call_tool("run_code", {"code": code})
        await client.call_tool("run_tests", {})
        await client.call_tool("submit", {})


asyncio.run(main(sys.argv[1]))
