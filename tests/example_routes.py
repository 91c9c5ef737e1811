"""The screens that each example game can show."""

RED, RED_FOOT = "example-0", "example-2"
BATTLE = f"""
    dice dice/fight dice/save range judge judge/umpire judge/more battle battle/new battle/unit/{RED_FOOT}
    battle/manage battle/player/{RED} battle/edit/{RED_FOOT} battle/recruit/{RED} battle/detach/{RED_FOOT}
    battle/end battle/effect/house battle/effect/house/movement battle/effect/house/stands campaign rules
    rules/effects rules/history rules/share rules/topic/2 fairness log menu about how-to-play
    battle/effect/house/1 big-screen battle/new/list armies armies/new battle/deal/{RED_FOOT}
    live-table seat/spent battle/losses/{RED_FOOT}
"""
WAR = """
    campaign campaign/new campaign/force/Serbia-1 campaign/losses/Serbia-1 campaign/recruits/Serbia-1
    campaign/correct/Serbia-1 campaign/raise/Serbia campaign/rest/Serbia-1 campaign/march/Serbia-2
    campaign/land/Greece-1 campaign/fight/Turkey-1 campaign/levy/Serbia-1 campaign/other/Serbia-1
    campaign/retreat/Serbia-1 campaign/split/Serbia-1 campaign/amalgamate/Turkey-2 campaign/cards campaign/pool
    campaign/order campaign/provinces campaign/province/adrianople campaign/story campaign/terms campaign/setup
    campaign/nation/Serbia campaign/place/uskub games games/rename games/rename/quick backup import big-screen
    campaign/paste-places campaign/paste-armies campaign/paste-orders campaign/my-orders campaign/orders
    campaign/floor campaign/secrets campaign/bulletin campaign/card-kinds campaign/aim/Serbia/1 campaign/briefings
    campaign/briefing/Serbia campaign/notes/Serbia
    campaign/track/new campaign/fact/new campaign/marker/new campaign/verdict campaign/others campaign/other/Serbia
"""
