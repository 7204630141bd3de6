const PLAYERS = ["Player 1", "Player 2", "Onlooker"];

/**
 * Empties a licensed Foundry's throwaway world for the next test. A world counts as throwaway if it is empty, or if an
 * earlier run marked it and every Actor in it is a test's.
 */
export async function prepareLiveWorld(gm) {
  const refusal = await gm.run(async (players) => {
    if (game.system.id !== "iaijutsu") return `runs the system "${game.system.id}"`;
    const isTests = (document) => document.flags.world?.test === true;
    const used = isTests(game.user);
    const ours = (message) => message.type === "card" && (used || message.system.event.includes('"welcome"'));
    const others = [
      ...game.actors.filter((actor) => !isTests(actor)),
      ...game.journal.filter((entry) => !used || !entry.flags.iaijutsu),
      ...game.combats.filter((combat) => !used || combat.type !== "duel"),
      ...game.messages.filter((message) => message.type !== "base" && !ours(message)),
      ...[game.items, game.scenes, game.macros].flatMap(({ contents }) => contents),
    ];
    if (others.length > 0)
      return `holds other data, such as the ${others[0].documentName} "${others[0].name ?? others[0].id}"`;
    await game.user.update({ flags: { world: { test: true } } });
    for (const document of [...game.combats, ...game.journal, ...game.actors]) await document.delete();
    await ChatMessage.implementation.deleteDocuments(game.messages.filter(ours).map(({ id }) => id));
    await User.implementation.createDocuments(
      players.filter((name) => !game.users.getName(name)).map((name) => ({ name, role: 1 })),
    );
    await game.settings.set("iaijutsu", "jokersWild", true);
    return undefined;
  }, PLAYERS);
  if (refusal)
    throw new Error(
      `Refusing to test in this world: it ${refusal}. Nothing was changed. Make a new, empty world for these tests.`,
    );
}
