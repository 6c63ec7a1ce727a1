// Following projects. A browser allows only six connections to a site, so its tabs share one stream: the tab that
// holds a lock listens for all of them and passes the news on. Where there are no locks (plain HTTP), each tab polls.

const RETRY = 10_000;
const REMIND = 30_000;
const FORGET = 4 * REMIND;

const followers = new Set();
const wantedAt = new Map();
let address, channel, stream, retry, leads, resign;

/** Call `listener(news, project)` with a project's cursor and counts, now and at each change. Returns how to stop. */
export function follow(url, projects, listener) {
  const follower = { projects, listener };
  followers.add(follower);
  if (!address) start(url);
  queueMicrotask(announce);
  return () => followers.delete(follower);
}

function start(url) {
  address = url;
  join();
  setInterval(announce, REMIND);
  addEventListener("online", () => leads && listen(true));
  // A held lock or an open channel would keep the host's page out of the back-forward cache.
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && (join(), announce()));
}

function join() {
  leads = !navigator.locks;
  if (leads) return;
  const name = `loupe-inbox ${address}`;
  channel = new BroadcastChannel(name);
  channel.onmessage = ({ data }) => {
    if (data.news) deliver(data.news);
    if (data.wants) want(data.wants);
    if (data.newLeader) announce();
  };
  const leaving = new AbortController();
  resign = () => leaving.abort();
  navigator.locks
    .request(name, { signal: leaving.signal }, () => {
      leads = true;
      channel.postMessage({ newLeader: true });
      announce();
      return new Promise((release) => (resign = release));
    })
    .catch(() => {});
}

function leave() {
  leads = false;
  stream?.close();
  channel?.close();
  stream = channel = undefined;
  resign?.();
}

function announce() {
  const wants = [...new Set([...followers].flatMap((follower) => follower.projects))];
  if (leads) want(wants);
  else channel?.postMessage({ wants });
}

function want(projects) {
  if (!leads) return;
  for (const project of projects) wantedAt.set(project, Date.now());
  for (const [project, at] of wantedAt) if (Date.now() - at > FORGET) wantedAt.delete(project);
  listen();
  // A tab that has just opened may be behind what the stream last said.
  if (stream?.news) spread(stream.news);
}

function listen(afresh) {
  const query = new URLSearchParams([...wantedAt.keys()].sort().map((project) => ["project", project]));
  if (!navigator.locks) query.set("poll", "1");
  const url = `${address}?${query}`;
  if (!afresh && stream?.asked === url) return;
  stream?.close();
  clearTimeout(retry);
  const source = (stream = wantedAt.size ? new EventSource(url) : undefined);
  if (!source) return;
  source.asked = url;
  source.onmessage = ({ data }) => spread((source.news = JSON.parse(data)));
  // The browser reconnects by itself, except after a refusal such as an expired login.
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) retry = setTimeout(() => leads && listen(true), RETRY);
  };
}

function spread(news) {
  deliver(news);
  channel?.postMessage({ news });
}

function deliver(news) {
  for (const { projects, listener } of followers) {
    for (const project of projects) if (news[project]) listener(news[project], project);
  }
}
