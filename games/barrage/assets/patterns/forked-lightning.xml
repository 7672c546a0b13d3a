<?xml version="1.0"?>
<!-- Forked Lightning: bolts that fork twice. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>2.2</speed><bullet label="dart-gold"><action>
          <wait>26</wait>
          <fire><direction type="relative">0-(44)*(2+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
            <vanish/>
          </action></bullet></fire>
          <repeat><times>2</times><action>
            <fire><direction type="sequence">44</direction><speed>2</speed><bullet label="dart-gold"><action>
              <wait>24</wait>
              <fire><direction type="relative">0-(30)*(2+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
                <vanish/>
              </action></bullet></fire>
              <repeat><times>2</times><action>
                <fire><direction type="sequence">30</direction><speed>1.7</speed><bullet label="rice-gold"/></fire>
              </action></repeat>
              <vanish/>
            </action></bullet></fire>
          </action></repeat>
          <vanish/>
        </action></bullet></fire>
      </action></repeat>
      <wait>56-22*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
