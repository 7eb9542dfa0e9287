import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaign', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Battle',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('name', models.TextField()),
                ('kind', models.TextField()),
                ('fought', models.IntegerField()),
                ('theatre', models.TextField()),
                ('place', models.TextField()),
                ('zone', models.TextField()),
                ('first_side', models.JSONField()),
                ('second_side', models.JSONField()),
                ('over', models.BooleanField()),
                ('public', models.BooleanField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_battle_version')],
            },
        ),
        migrations.CreateModel(
            name='Briefing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('battle', models.TextField()),
                ('nations', models.JSONField()),
                ('name', models.TextField()),
                ('rule', models.TextField()),
                ('text', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_briefing_version')],
            },
        ),
        migrations.CreateModel(
            name='Fielded',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('equipment', models.TextField()),
            ],
            options={
                'verbose_name': 'equipment in units',
                'verbose_name_plural': 'equipment in units',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_fielded_version')],
            },
        ),
        migrations.CreateModel(
            name='Hull',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('name', models.TextField()),
                ('kind', models.TextField()),
                ('equipment', models.TextField()),
                ('size', models.BigIntegerField()),
                ('place', models.TextField()),
                ('due', models.IntegerField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_hull_version')],
            },
        ),
        migrations.CreateModel(
            name='Link',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('start', models.TextField()),
                ('end', models.TextField()),
                ('kind', models.TextField()),
                ('hexes', models.BigIntegerField()),
                ('cut', models.BooleanField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_link_version')],
            },
        ),
        migrations.CreateModel(
            name='NavalGroup',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('commander', models.TextField()),
                ('name', models.TextField()),
                ('kind', models.TextField()),
                ('place', models.TextField()),
                ('zone', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_navalgroup_version')],
            },
        ),
        migrations.CreateModel(
            name='Picture',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('content', models.BinaryField()),
                ('digest', models.CharField(max_length=64)),
                ('west', models.FloatField()),
                ('north', models.FloatField()),
                ('east', models.FloatField()),
                ('south', models.FloatField()),
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Pin',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('spot', models.TextField()),
                ('latitude', models.BigIntegerField()),
                ('longitude', models.BigIntegerField()),
            ],
            options={
                'verbose_name': 'map pin',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_pin_version')],
            },
        ),
        migrations.CreateModel(
            name='Replacements',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('theatre', models.TextField()),
                ('equipment', models.TextField()),
            ],
            options={
                'verbose_name': 'replacements',
                'verbose_name_plural': 'replacements',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_replacements_version')],
            },
        ),
        migrations.CreateModel(
            name='SeaLane',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('start', models.TextField()),
                ('end', models.TextField()),
                ('strait', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_sealane_version')],
            },
        ),
        migrations.CreateModel(
            name='SeaZone',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('name', models.TextField()),
                ('latitude', models.BigIntegerField()),
                ('longitude', models.BigIntegerField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_seazone_version')],
            },
        ),
        migrations.CreateModel(
            name='Theatre',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('name', models.TextField()),
                ('climate', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='military_theatre_version')],
            },
        ),
        migrations.CreateModel(
            name='BattleReport',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('battle', models.CharField(max_length=300)),
                ('number', models.PositiveIntegerField()),
                ('nation', models.CharField(max_length=60)),
                ('stance', models.CharField(choices=[('reports', 'reported the result'), ('changes', 'changed its report'), ('confirms', 'confirmed the report'), ('disputes', 'disputed the report')], max_length=10)),
                ('result', models.JSONField()),
                ('lost', models.JSONField()),
                ('note', models.TextField(blank=True)),
                ('made_at', models.DateTimeField(auto_now_add=True)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign', 'battle', 'number'), name='one_battle_report_each')],
            },
        ),
        migrations.CreateModel(
            name='SaveFile',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('battle', models.CharField(max_length=300)),
                ('number', models.PositiveIntegerField()),
                ('name', models.CharField(max_length=100)),
                ('size', models.PositiveIntegerField()),
                ('content', models.BinaryField()),
                ('sender', models.CharField(max_length=60)),
                ('holder', models.CharField(max_length=60)),
                ('note', models.CharField(blank=True, max_length=300)),
                ('made_at', models.DateTimeField(auto_now_add=True)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign', 'battle', 'number'), name='one_save_each')],
            },
        ),
    ]
