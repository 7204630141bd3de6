import { NO_CHANCE } from "../../src/chance/chance.ts";
import { GM, type Fighter } from "../../src/fight/fighter.ts";
import { situationOf, stateOf, type Ledger } from "../../src/fight/ledger.ts";
import { withVersions } from "../../src/fight/secret.ts";
import { Table } from "../../src/fight/table.ts";
import { Post } from "../../src/protocol/post.ts";
import type { Vault } from "../../src/protocol/vault.ts";
import { standForReferee } from "../../src/referee/election.ts";
import { Referee } from "../../src/referee/referee.ts";
import type { Stage } from "../../src/referee/stage.ts";
import { Courier } from "../../src/seat/courier.ts";
import { FIGHT, type Listener, type World } from "./world.ts";

export class RefusedWrite extends Error {}

/** One browser tab, running the product's own post, courier and, for the GM, referee. */
export class Tab implements Listener {
  readonly user: string;
  readonly post: Post;
  readonly courier: Courier;
  readonly #world: World;
  readonly #vault: Vault;
  #referee: Referee | undefined;

  /** Tabs of one `browser` share its storage. */
  constructor(world: World, user: string, browser = user) {
    this.user = user;
    this.#world = world;
    const others = (to: string | undefined) =>
      [...world.tabs].filter((tab) => tab !== this && (to ?? tab.user) === tab.user && world.tabs.has(this));
    this.#vault = {
      read: () => world.vaults.get(browser) ?? [],
      keep: async (_fight, secrets) =>
        void world.vaults.set(
          browser,
          withVersions(this.#vault.read(FIGHT), JSON.parse(JSON.stringify(secrets)) as typeof secrets),
        ),
    };
    this.post = new Post(
      {
        user,
        users: () => world.users,
        emit: (packet, to) =>
          world.carry(packet, others(world.addressed ? to : undefined), (tab, copy) => tab.hear(copy, user)),
        query: (parcel, to) => world.carry(parcel, others(to), (tab, copy) => tab.unwrap(copy)),
      },
      world.random.id,
    );
    const hall = {
      vault: this.#vault,
      later: this.#later,
      report: this.#report,
      isGM: (id: string) => id === GM,
      learned: () => {},
    };
    const referee = () => ([...world.tabs].some((tab) => tab.user === GM) ? GM : undefined);
    this.courier = new Courier(
      { ...hall, referee, state: () => world.ledger && stateOf(world.ledger), fights: () => [FIGHT] },
      this.post,
    );
    world.tabs.add(this);
    for (const other of world.users) if (other === GM || user === GM) this.post.greet(other);
    if (user === GM) this.#takeTheStage();
  }

  hear = (packet: unknown, sender: string) => this.post.hear(packet, sender);
  unwrap = (parcel: unknown) => this.post.unwrap(parcel);
  close = () => void this.#world.tabs.delete(this);

  chairChanged(): void {
    this.#referee?.wake();
    this.courier.catchUp();
  }

  /** The duel as this tab sees it. */
  look(): Table {
    return new Table(situationOf(this.#world.source, FIGHT, this.#vault.read(FIGHT)), NO_CHANCE);
  }

  readonly #later = (ms: number, work: () => void) =>
    this.#world.clock.after(ms, () => this.#world.tabs.has(this) && work());
  readonly #report = (error: unknown) => {
    if (!(error instanceof RefusedWrite)) this.#world.errors.push(error);
  };

  /** A write takes a hop each way. A tab that dies on the way back has written, and never learns it. */
  #write(effect: () => void): Promise<void> {
    const { random, weather, tally } = this.#world;
    return new Promise((resolve, reject) =>
      this.#later(10, () => {
        if (random.chance(weather.refuse)) return reject(new RefusedWrite(String(tally.refused++)));
        effect();
        this.#later(10, resolve);
      }),
    );
  }

  #takeTheStage(): void {
    const world = this.#world;
    const record = (page: Ledger) =>
      this.#write(() => {
        world.ledger = { ...page, log: { ...world.ledger?.log, ...page.log } };
        world.overhear(world.users, page);
      });
    const cardIds = (entry: number, events: unknown[]) => events.map((_, index) => `${entry}.${index}`);
    const stage: Stage = {
      ...world.source,
      vault: this.#vault,
      later: this.#later,
      report: this.#report,
      pause: () => 300,
      inCharge: () => world.chair.tab === this.post.tab && world.tabs.has(this),
      isGM: (user) => user === GM,
      owns: (user, _fight, who) => user === GM || user === who,
      present: () => world.users.filter((user) => [...world.tabs].some((tab) => tab.user === user)),
      fights: () => (world.ledger ? [FIGHT] : []),
      roster: () => [],
      isDuelling: () => world.archive !== undefined,
      isPaused: () => false,
      entrant: (uuid) => ({
        uuid,
        actor: uuid,
        rules: world.rules,
        fighter: world.actors.get(uuid)?.holder as Fighter,
      }),
      create: (_fight, _entrants, page) => record(page),
      write: (_fight, page) => record(page),
      remove: () =>
        this.#write(() => Object.assign(world, { archive: world.ledger ?? world.archive, ledger: undefined })),
      apply: async (_fight, id, holder, changes, applied) => {
        const { conditions, holds, counts, marks } = holder;
        const set = (parts: object, stamp?: number) => {
          const stored = world.actors.get(id);
          if (stored)
            world.actors.set(id, { holder: { ...stored.holder, ...parts }, applied: stamp ?? stored.applied });
          world.overhear(world.users, [id, changes]);
        };
        await this.#write(() => set({ conditions, holds }));
        await this.#write(() => set({ counts, marks }, applied));
      },
      announce: (_fight, entry, events) =>
        this.#write(() => cardIds(entry, events).forEach((id) => world.cards.add(id))),
      retract: (_fight, entry, events) =>
        this.#write(() => cardIds(entry, events).forEach((id) => world.cards.delete(id))),
      chronicle: () => this.#write(() => {}),
      people: () => [],
      challenge: () => undefined,
      saveChallenge: () => this.#write(() => {}),
    };
    this.#referee = new Referee(stage, this.post, world.chance);
    const claim = (chair: World["chair"]) =>
      this.#write(() => {
        world.chair = chair;
        for (const tab of world.tabs) world.clock.after(10, () => world.tabs.has(tab) && tab.chairChanged());
      });
    standForReferee(
      { holder: () => world.chair, isActiveGM: () => true, claim, later: this.#later, report: this.#report },
      this.post,
    );
  }
}
