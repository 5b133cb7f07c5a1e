import { onDemand } from "./on-demand.js";
import { startPostgres } from "./postgres-server.js";

export const setup = () => onDemand("TEST_POSTGRES_AT", () => startPostgres({ fsync: "off", max_connections: 200 }));
