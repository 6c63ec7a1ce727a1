import asyncio


def test_mcp_works_on_a_thread_where_the_host_has_a_loop_running(sqlite_site):
    """As under gevent, while one of the host's async views is asleep."""
    headers = {"Authorization": f"Bearer {sqlite_site.token()}", "Accept": "application/json, text/event-stream"}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "inbox_list", "arguments": {}}}

    async def hosts_view():
        loop = asyncio.get_running_loop()
        response = sqlite_site.app.test_client().post("/inbox/mcp", json=call, headers=headers)
        await asyncio.sleep(0)
        assert asyncio.get_running_loop() is loop
        return response

    assert asyncio.run(hosts_view()).json["result"]["structuredContent"]["total"] == 0
