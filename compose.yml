services:
  paddle-triage:
    build: .
    # As `paddle-triage setup` writes it.
    env_file: .env
    # These win over .env, whose values for them would be meant for the host.
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
    ports:
      # Loopback only: put a proxy with TLS in front.
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    # The server drains for up to 25 seconds.
    stop_grace_period: 30s

volumes:
  data:
