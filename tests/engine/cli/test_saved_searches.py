def test_a_search_is_saved_listed_and_removed(cli, library):
    assert cli("searches", "Best", "5 stars").status == 0
    cli("searches", "Rex", "tag:Rex")
    assert library.settings().searches == {"Best": "5 stars", "Rex": "tag:Rex"}
    assert cli("searches", "Best", "--json").records == [{"name": "Best", "query": "5 stars"}]
    cli("searches", "Best", "")
    assert cli("searches", "--json").records == [{"name": "Rex", "query": "tag:Rex"}]
    missing = cli("searches", "Best", "")
    assert missing.status == 2
    assert "Best" in missing.err
