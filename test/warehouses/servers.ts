// Trino and Spark, each as one JVM on loopback, from conda-forge.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { cacheDir } from "../../scripts/tools.mjs";
import { serve } from "../support/servers.ts";

const host = "127.0.0.1";

async function install(name: string, wanted: string, ...packages: string[]) {
  const prefix = join(cacheDir, name);
  const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", prefix];
  if (!existsSync(join(prefix, wanted))) await promisify(execFile)("micromamba", ["create", ...options, ...packages]);
  return prefix;
}

const trinoHome = () => install("trino-434", "opt/trino-server", "trino-server=434");
const jvm = ["-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256M", "-Duser.timezone=UTC"];

/** It has two Iceberg catalogs, `lake` and `sandbox`. Gives its port. */
export async function startTrino(dir: string) {
  const prefix = await trinoHome();
  const home = join(prefix, "opt/trino-server");
  const write = (file: string, settings: Record<string, unknown>) =>
    writeFileSync(
      join(dir, "etc", file),
      Object.entries(settings)
        .map((pair) => `${pair.join("=")}\n`)
        .join(""),
    );
  for (const folder of ["etc/catalog", "plugin", "lake", "sandbox"]) mkdirSync(join(dir, folder), { recursive: true });
  // Linking the one plugin spares the loading of forty others.
  symlinkSync(join(home, "plugin/iceberg"), join(dir, "plugin/iceberg"));
  for (const catalog of ["lake", "sandbox"]) {
    write(`catalog/${catalog}.properties`, {
      "connector.name": "iceberg",
      "iceberg.catalog.type": "TESTING_FILE_METASTORE",
      "hive.metastore.catalog.dir": `file://${join(dir, catalog)}`,
    });
  }
  const command = (port: number) => {
    write("config.properties", {
      ...{
        coordinator: true,
        "node-scheduler.include-coordinator": true,
        "node.environment": "test",
        "node.id": "one",
      },
      ...{ "node.bind-ip": host, "node.internal-address": host, "discovery.uri": `http://${host}:${port}` },
      ...{ "http-server.http.port": port, "http-server.log.enabled": false, "plugin.dir": join(dir, "plugin") },
      ...{ "query.max-memory-per-node": "2GB", "query.max-history": 1000, "task.concurrency": 2 },
    });
    const settings = ["-Xmx4G", ...jvm, "-Djdk.attach.allowAttachSelf=true", "-Dconfig=etc/config.properties"];
    return [join(prefix, "bin/java"), ...settings, "-cp", `${home}/lib/*`, "io.trino.server.TrinoServer"];
  };
  return serve(command, { cwd: dir, env: { PATH: process.env.PATH, LANG: "C.UTF-8" } }, async (port) => {
    if ((await (await fetch(`http://${host}:${port}/v1/info`)).json()).starting) throw new Error("Trino is starting.");
  });
}

/** Its Thrift server, which has Parquet but no Delta, Iceberg or Hudi. It needs Java 17 on PATH. Gives its port. */
export async function startSpark(dir: string) {
  // With no Python beside them, its jars land in this folder.
  const home = join(await install("spark-4.1.2", "pyspark", "--no-deps", "pyspark=4.1.2"), "pyspark");
  const each = (flag: string, settings: Record<string, unknown>) =>
    Object.entries(settings).flatMap((pair) => [flag, pair.join("=")]);
  const command = (port: number) => [
    ...["bash", join(home, "bin/spark-class"), "org.apache.spark.deploy.SparkSubmit"],
    ...["--class", "org.apache.spark.sql.hive.thriftserver.HiveThriftServer2", "--master", "local[2]"],
    ...["--driver-memory", "3g", "--driver-java-options", jvm.join(" ")],
    ...each("--conf", {
      ...{ "spark.ui.enabled": false, "spark.driver.bindAddress": host, "spark.driver.host": host },
      // Compiling Java for each query takes longer than running it on so few rows.
      ...{ "spark.sql.codegen.wholeStage": false, "spark.sql.codegen.factoryMode": "NO_CODEGEN" },
      ...{ "spark.sql.adaptive.enabled": false, "spark.shuffle.compress": false },
      ...{ "spark.sql.shuffle.partitions": 1, "spark.sql.warehouse.dir": join(dir, "warehouse") },
    }),
    "spark-internal",
    ...each("--hiveconf", {
      ...{ "hive.server2.thrift.bind.host": host, "hive.server2.thrift.port": port, "hive.server2.webui.port": 0 },
      ...{ "hive.server2.authentication": "NOSASL", "hive.server2.enable.doAs": false },
    }),
  ];
  const env = { PATH: process.env.PATH, SPARK_HOME: home, SPARK_LOCAL_IP: host, SPARK_LOCAL_HOSTNAME: host };
  return serve(command, { cwd: dir, env }, async (port) => {
    const socket = connect(port, host);
    await once(socket, "connect");
    socket.destroy();
  });
}
