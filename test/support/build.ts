import { execSync } from "node:child_process";

/** Tests run the real binary, so it must be built from the source as it stands, unless SKIP_BUILD says that it is. */
export default function build() {
  if (process.env.SKIP_BUILD) return;
  execSync("npm run --silent build", { stdio: "inherit" });
}
