# The server, for SSH and for browsers. docs/hosting.md shows how to run it.
FROM docker.io/library/python:3.13-slim

COPY pyproject.toml README.md LICENSE /src/
COPY racetui /src/racetui
COPY tracks /src/tracks
COPY docs/rules /src/docs/rules
RUN pip install --no-cache-dir "/src[web]" \
    && useradd --system --no-create-home racetui \
    && install -d -o racetui -m 700 /var/lib/racetui

USER racetui
ENV RACETUI_HOME=/var/lib/racetui
VOLUME /var/lib/racetui
EXPOSE 2222 8080
ENTRYPOINT ["racetui"]
CMD ["serve", "--host", "0.0.0.0", "--web-port", "8080"]
