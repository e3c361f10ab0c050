# highdie behind Caddy, which gets and renews the certificate. docs/run/always-on.md has the steps.
name: highdie
services:
  highdie:
    build: .
    command: [highdie, serve, --host, 0.0.0.0, --public-url, "https://${DOMAIN:?Put DOMAIN=your.name in .env}"]
    environment:
      # Only Caddy reaches this container, and it replaces whatever address a visitor claims.
      FORWARDED_ALLOW_IPS: "*"
    volumes: [data:/data]
    init: true
    restart: unless-stopped
  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    depends_on: [highdie]
    restart: unless-stopped
volumes:
  data:
  certificates:
