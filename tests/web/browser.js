// Headless browsers that reach only this machine, and a server like that of `make web`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, firefox } from "playwright-core";

const pathOf = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();

export function launch(name, options = {}) {
  if (name === "firefox")
    return firefox.launch({
      ...options,
      channel: "moz-firefox", // Mozilla's own build, driven through WebDriver BiDi
      executablePath: pathOf("firefox-esr", "firefox"),
      firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0 },
    });
  return chromium.launch({
    ...options,
    executablePath: pathOf("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export async function serve(folder) {
  const server = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [greeting] = await once(server.stdout, "data");
  const address = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/`;
  return { address, stop: () => server.kill() };
}
