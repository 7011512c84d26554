const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");
const game = require("./game.js");

// With no database, boardgame.io keeps its matches in memory.
const { DATABASE_URL } = process.env;
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false }) : undefined;
const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] });

// `run` takes no host and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);

server.run(Number(process.env.PORT), () => console.log("The peer is ready."));
