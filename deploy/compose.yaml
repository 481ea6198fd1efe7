# One process on SQLite, behind Caddy, which fetches the site's certificate. Needs Docker 27.
#   SITE=words.example.org docker compose -f deploy/compose.yaml up -d
name: crowdwords

services:
  crowdwords:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    environment:
      CROWDWORDS_PUBLIC_URL: https://${SITE:?Set SITE to the site's host name}
      CROWDWORDS_TRUSTED_PROXIES: 172.29.77.2 # Caddy, which reaches this server over IPv4.
    volumes: [data:/data]
    ulimits: { nofile: 262144 }

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE: ${SITE}
      UPSTREAM: tcp4/crowdwords:8000
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    ulimits: { nofile: 262144 }
    networks:
      default: { ipv4_address: 172.29.77.2 }

networks:
  default:
    # With IPv6 here, Docker passes on IPv6 clients' own addresses instead of its gateway's.
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.29.77.0/24, ip_range: 172.29.77.128/25 }]

volumes:
  data:
  certificates:
